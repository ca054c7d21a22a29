#pragma once

#include "games/sokoban/ai/solver/resource_limits.h"
#include "games/sokoban/ai/solver/search_direction.h"

#include <unordered_map>

namespace quartet::sokoban::solver {

/// Finds the boxes that can never move again, and what follows from that for the others.
class FreezeDeadlock {
public:
    FreezeDeadlock(const SearchDirection& direction, ResourceLimits& limits);

    /// Whether this box is frozen in a group of which one is off its target.
    bool isFrozenOffTarget(const BoardState& state, Square box);
    /// Whether any box is frozen off its target, or the rest cannot each have a target of its own.
    bool isDeadlocked(BoardState& state);

private:
    /// Leaves in `frozen_` those of its boxes that hold each other fast.
    void dropMovableBoxes();
    bool canMove(Square box) const;
    bool releaseFrozen();
    const SignedVector<TargetSet>& targetsInReach(BoardState& state);
    bool assign(int box, TargetSet& untried);

    const SearchDirection& direction_;
    const StaticBoard& board_;
    Squares frozen_;
    /// Walls, and the boxes of `frozen_`.
    Flags isFixed_;
    BoardState frozenState_;
    MacroMoveGenerator moveGenerator_;
    /// By the key of the frozen boxes.
    std::unordered_map<std::uint64_t, SignedVector<TargetSet>> reach_;
    SignedVector<TargetSet> choices_;
    SignedVector<int> owners_;
    TargetSet taken_ = 0;
};

} // namespace quartet::sokoban::solver
