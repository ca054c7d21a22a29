#pragma once

#include "games/sokoban/rules/board.h"

#include <span>

namespace quartet::sokoban {

/// What a solution takes.
struct Measure {
    int moves = 0;
    int pushes = 0;
    /// Straight runs of pushes of one box.
    int boxLines = 0;
    /// How often the keeper turns to a box other than the one just pushed. The first box counts.
    int boxChanges = 0;

    bool operator==(const Measure&) const = default;
};

/// Moves that the rules refuse are skipped.
Measure measure(const Board& board, std::span<const Direction> moves);

/// How much thought a solution takes. Mere length adds nothing, since it is only tedious.
constexpr int intricacy(const Measure& solution) {
    return solution.boxLines + 2 * solution.boxChanges;
}

/// The middle three match the campaign's and the generator's difficulties.
enum class Rating { Trivial, Easy, Medium, Hard, VeryHard };

/// How hard a level is, judged by a good solution. A wasteful one overrates it.
Rating rate(const Measure& solution);

} // namespace quartet::sokoban
