#pragma once

#include "games/sokoban/rules/board.h"

namespace quartet::sokoban {

/// Recognises boxes that can never reach a goal. It misses some, but is never wrong, and a
/// question costs the same on any board.
class StuckBoxes {
public:
    explicit StuckBoxes(const Board& board);

    /// Whether the box on `cell` is off a goal for good.
    bool isStuck(Cell cell, const CellSet& boxes) const;

private:
    bool isWedged(Cell cell, const CellSet& boxes) const;

    CellSet floor_;
    CellSet goals_;
    /// Squares from which a lone box could be pushed to a goal.
    CellSet live_;
};

} // namespace quartet::sokoban
