#pragma once

#include "games/sokoban/rules/board.h"
#include "games/sokoban/rules/metrics.h"

#include <span>

namespace quartet::sokoban {

/// Moves that the rules refuse are skipped.
Metrics measure(const Board& board, std::span<const Direction> moves);

/// How much thought a solution takes. Mere length adds nothing, since it is only tedious.
constexpr int intricacy(const Metrics& solution) {
    return solution.boxLines + 2 * solution.boxChanges;
}

/// The middle three match the campaign's and the generator's difficulties.
enum class Rating { Trivial, Easy, Medium, Hard, VeryHard };

/// How hard a level is, judged by a good solution. A wasteful one overrates it.
Rating rate(const Metrics& solution);

} // namespace quartet::sokoban
