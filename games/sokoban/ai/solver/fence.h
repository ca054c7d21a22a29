#pragma once

#include "games/sokoban/ai/solver/course.h"

namespace quartet::sokoban::solver {

/// Narrows the choice of box. Where a corral still needs work, and its fence can only ever be
/// opened by pushing inward, with pushes that are all possible now, one of those may as well come
/// first. No solution is lost, and none gets longer.
class FenceFinder {
public:
    /// In a room that holds only some of the boxes, an empty target need not be filled.
    enum class Boxes { All, Some };

    FenceFinder(const Course& course, Boxes boxes);

    /// The boxes that are worth moving next. The room's corrals must have been found.
    const Table<int>& boxesToMove(Room& room);

private:
    bool closeFence(const Room& room, int corral);
    bool addPush(const Room& room, Square box, Side side);
    bool isInside(const Room& room, Square square) const;
    void include(const Room& room, Square square);

    const Course& course_;
    Boxes boxes_;
    Table<int> best_;

    Table<int> fence_;
    Table<int> pushable_;
    int pushes_ = 0;
    bool needsWork_ = false;
    Flags hasBox_;
    Flags hasCorral_;
};

} // namespace quartet::sokoban::solver
