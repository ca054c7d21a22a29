#pragma once

#include "games/duel/ai/budget_tracker.h"
#include "games/duel/ai/score.h"

namespace quartet::duel {

/// No search looks further ahead than this many turns.
inline constexpr int deepestSearch = 100;

/// What a search works on. It leaves the position as it found it.
struct SearchTask {
    Position position;
    Side side;
    BudgetTracker tracker;
};

/// For each side and place of its head, the direction that last did best from there.
class KillerMoves {
public:
    Direction& at(const Position& position, Side side) {
        return directions_[side][indexOf(position.head(side))];
    }

private:
    BySide<std::array<Direction, 256>> directions_;
};

/// Counts territory a fixed number of turns ahead. Both snakes move at once, but it lets the rival
/// see each move before replying, so what it promises holds whatever the rival does.
class AlphaBetaSearch {
public:
    /// The score `depth` turns ahead. At or below alpha it is only an upper bound, and at or above
    /// beta a lower one.
    Score value(SearchTask& task, int depth, Score alpha, Score beta);

private:
    Score valueOfMove(SearchTask& task, Direction move, MoveSet replies, int depth, Score alpha,
                      Score beta);

    KillerMoves killers_;
};

} // namespace quartet::duel
