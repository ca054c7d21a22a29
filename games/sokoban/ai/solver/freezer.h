#pragma once

#include "games/sokoban/ai/solver/budget.h"
#include "games/sokoban/ai/solver/course.h"

#include <unordered_map>

namespace quartet::sokoban::solver {

/// Finds the boxes that can never move again, and what follows from that for the others.
class Freezer {
public:
    Freezer(const Course& course, Budget& budget);

    /// Whether this box is frozen in a group of which one is off its target.
    bool isFrozenAstray(const Room& room, Square box);
    /// Whether any box is frozen off its target, or the rest cannot each have a target of its own.
    bool isHopeless(Room& room);

private:
    /// Leaves in `frozen_` those of its boxes that hold each other fast.
    void thaw();
    bool canMove(Square box) const;
    bool releaseFrozen();
    const Table<TargetSet>& targetsInReach(Room& room);
    bool assign(int box, TargetSet& untried);

    const Course& course_;
    const Maze& maze_;
    Squares frozen_;
    /// Walls, and the boxes of `frozen_`.
    Flags isFixed_;
    Room frozenRoom_;
    Hauler hauler_;
    /// By the key of the frozen boxes.
    std::unordered_map<std::uint64_t, Table<TargetSet>> reach_;
    Table<TargetSet> choices_;
    Table<int> owners_;
    TargetSet taken_ = 0;
};

} // namespace quartet::sokoban::solver
