#pragma once

#include "common/core/daily.h"
#include "games/sokoban/rules/board.h"

#include <atomic>
#include <stop_token>

namespace quartet::sokoban {

struct GeneratedLevel {
    Board board;
    /// No solution has fewer moves.
    std::vector<Direction> solution{};
};

/// The same arguments give the same level on every machine. There is none only if the search is
/// stopped. `effort`, from 1, multiplies the work that it may do. `percent` follows how
/// much of the usual work is done.
std::optional<GeneratedLevel> generate(std::uint64_t seed, Difficulty difficulty,
                                       const std::stop_token& stop = {}, int effort = 1,
                                       std::atomic<int>* percent = nullptr);

/// What to generate for a date.
struct Daily {
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::Easy;
};

/// The seed is the date's digits, as in 20270131.
constexpr Daily dailyFor(Day date) {
    const auto year = static_cast<std::uint64_t>(static_cast<int>(date.year()));
    const std::uint64_t seed = (year * 100 + static_cast<unsigned>(date.month())) * 100 +
                               static_cast<unsigned>(date.day());
    return {seed, difficultyOfDay(date)};
}

} // namespace quartet::sokoban
