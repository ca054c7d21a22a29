#include "games/sokoban/ai/solver/untangler.h"

namespace quartet::sokoban::solver {

Untangler::Untangler(const Course& course, const Budget& budget)
    : course_(course), budget_(budget), scratch_(course.maze), hauler_(scratch_) {}

bool Untangler::hasClearWay(int box) {
    if (course_.movesOf(scratch_, scratch_.boxes()[box]) == 0) {
        return false;
    }
    budget_.check();
    return std::ranges::any_of(
        hauler_.stopsOf(box, course_.motion, course_.permits),
        [this](const Stop& stop) { return course_.isTarget[stop.square] != 0; });
}

int Untangler::countTangled(Room& room) {
    const std::int64_t workBefore = scratch_.work();
    left_ = room.boxes();
    std::erase_if(left_, [this](Square box) { return course_.isTarget[box] != 0; });
    for (int before = room.boxes().count() + 1; !left_.empty() && left_.count() < before;) {
        before = left_.count();
        scratch_.arrange(left_);
        scratch_.walkFrom(room.keeper());
        hauler_.survey();
        left_.clear();
        for (int box = 0; box < before; ++box) {
            if (!hasClearWay(box)) {
                left_.push_back(scratch_.boxes()[box]);
            }
        }
    }
    room.addWork(static_cast<int>(scratch_.work() - workBefore));
    return left_.count();
}

} // namespace quartet::sokoban::solver
