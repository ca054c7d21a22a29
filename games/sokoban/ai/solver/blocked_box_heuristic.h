#pragma once

#include "games/sokoban/ai/solver/resource_limits.h"
#include "games/sokoban/ai/solver/search_direction.h"

namespace quartet::sokoban::solver {

/// Counts the boxes that block each other: each box that has a clear way to some target is taken
/// off, until only those are left that are in one another's way.
class BlockedBoxHeuristic {
public:
    BlockedBoxHeuristic(const SearchDirection& direction, const ResourceLimits& limits);

    /// Charges its work to the state.
    int countBlocked(BoardState& state);

private:
    bool hasClearWay(int box);

    const SearchDirection& direction_;
    const ResourceLimits& limits_;
    BoardState scratch_;
    MacroMoveGenerator moveGenerator_;
    Squares left_;
};

} // namespace quartet::sokoban::solver
