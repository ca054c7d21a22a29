#pragma once

#include "games/sokoban/ai/solver/budget.h"
#include "games/sokoban/ai/solver/course.h"

namespace quartet::sokoban::solver {

/// Measures how far a position is from being plain sailing: each box that has a clear way to some
/// target is taken off, until only those are left that are in one another's way.
class Untangler {
public:
    Untangler(const Course& course, const Budget& budget);

    /// Charges its work to the room.
    int countTangled(Room& room);

private:
    bool hasClearWay(int box);

    const Course& course_;
    const Budget& budget_;
    Room scratch_;
    Hauler hauler_;
    Squares left_;
};

} // namespace quartet::sokoban::solver
