#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace quartet {

enum class Difficulty { Easy, Medium, Hard };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// Picks the entry for a difficulty from a table of three.
template <typename Value>
constexpr Value byDifficulty(Difficulty difficulty, const std::array<Value, 3>& table) {
    return table.at(static_cast<std::size_t>(difficulty));
}

/// The name in files and on the command line.
constexpr std::string_view difficultyId(Difficulty difficulty) {
    return byDifficulty<std::string_view>(difficulty, {"easy", "medium", "hard"});
}

constexpr std::optional<Difficulty> difficultyFromId(std::string_view id) {
    for (const Difficulty difficulty : allDifficulties) {
        if (difficultyId(difficulty) == id) {
            return difficulty;
        }
    }
    return std::nullopt;
}

/// Games of one category compete in one table of records.
struct Category {
    std::string game;
    std::string mode;
    Difficulty difficulty = Difficulty::Easy;
    /// Snake's size or a Sokoban level's key; empty where a game has just one board.
    std::string board{};

    bool operator==(const Category&) const = default;
};

/// All that decides how a game begins.
struct Setup {
    Category category;
    int rulesVersion = 1;
    std::uint64_t seed = 0;
    /// The starting position, for games that do not derive it from the seed.
    std::string layout{};

    bool operator==(const Setup&) const = default;
};

} // namespace quartet
