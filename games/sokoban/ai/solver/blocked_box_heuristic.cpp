#include "games/sokoban/ai/solver/blocked_box_heuristic.h"

namespace quartet::sokoban::solver {

BlockedBoxHeuristic::BlockedBoxHeuristic(const SearchDirection& direction,
                                         const ResourceLimits& limits)
    : direction_(direction), limits_(limits), scratch_(direction.board), moveGenerator_(scratch_) {}

bool BlockedBoxHeuristic::hasClearWay(int box) {
    if (direction_.movesOf(scratch_, scratch_.boxes()[box]) == 0) {
        return false;
    }
    limits_.check();
    return std::ranges::any_of(
        moveGenerator_.placementsOf(box, direction_.motion, direction_.liveSides),
        [this](const Placement& placement) { return direction_.isTarget[placement.square] != 0; });
}

int BlockedBoxHeuristic::countBlocked(BoardState& state) {
    const std::int64_t workBefore = scratch_.work();
    left_ = state.boxes();
    std::erase_if(left_, [this](Square box) { return direction_.isTarget[box] != 0; });
    for (int before = state.boxes().count() + 1; !left_.empty() && left_.count() < before;) {
        before = left_.count();
        scratch_.arrange(left_);
        scratch_.walkFrom(state.keeper());
        moveGenerator_.update();
        left_.clear();
        for (int box = 0; box < before; ++box) {
            if (!hasClearWay(box)) {
                left_.push_back(scratch_.boxes()[box]);
            }
        }
    }
    state.addWork(static_cast<int>(scratch_.work() - workBefore));
    return left_.count();
}

} // namespace quartet::sokoban::solver
