#pragma once

#include "games/sokoban/rules/board.h"

#include <optional>

namespace quartet::sokoban {

/// Why a position cannot be won.
struct Deadlock {
    enum class Kind {
        /// Off a goal, and never to move again.
        Frozen,
        /// On a square from which no free goal can be reached.
        Stranded,
        /// More boxes need the same few goals than there are of them.
        Crowded,
    };

    Kind kind = Kind::Frozen;
    std::vector<Cell> boxes;
};

/// Recognises positions that cannot be won. It misses some, but is never wrong.
class DeadlockFinder {
public:
    explicit DeadlockFinder(const Board& board);

    /// A square from which not even a lone box could be pushed to a goal.
    bool isDead(Cell cell) const { return floor_.contains(cell) && !live_.contains(cell); }

    /// Takes time in proportion to the board.
    std::optional<Deadlock> find(const CellSet& boxes) const;

private:
    CellSet frozenAmong(const CellSet& boxes, std::vector<Cell> candidates) const;

    GridSize size_;
    CellSet floor_;
    CellSet isGoal_;
    std::vector<Cell> goals_;
    CellSet live_;
};

} // namespace quartet::sokoban
