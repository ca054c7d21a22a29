#include "games/sokoban/ai/solver/matching_lower_bound.h"

#include <limits>

namespace quartet::sokoban::solver {
namespace {

/// More than any real distance, and still safe to add up.
constexpr int unreachable = 1 << 20;
constexpr int vacant = -1;

} // namespace

MatchingLowerBound::MatchingLowerBound(const SearchDirection& direction,
                                       MacroMoveGenerator& moveGenerator, ResourceLimits& limits)
    : targetCount_(direction.targets.count()), limits_(limits),
      distances_(static_cast<std::size_t>(direction.board.area() * (targetCount_ + 1)), unreachable,
                 &limits),
      slacks_(targetCount_ + 1), cameFrom_(targetCount_ + 1), isVisited_(targetCount_ + 1) {
    for (int target = 1; target <= targetCount_; ++target) {
        limits.check();
        const std::array square{direction.targets[target - 1]};
        for (const Placement& placement :
             moveGenerator.placementsFrom(square, reverseOf(direction.motion))) {
            int& known = distances_[placeOf(placement.square, target)];
            known = std::min(known, placement.distance);
        }
        distances_[placeOf(square[0], target)] = 0;
    }
}

/// Lets the owner of a target try the others, and returns the nearest that is not yet visited.
int MatchingLowerBound::relaxFrom(const Matching& matching, int target) {
    const int box = matching.owners[target];
    int nearest = 0;
    for (int other = 1; other <= targetCount_; ++other) {
        if (isVisited_[other] != 0) {
            continue;
        }
        const int slack = distance(matching.boxes[box], other) - matching.boxPrices[box] -
                          matching.targetPrices[other];
        if (slack < slacks_[other]) {
            slacks_[other] = slack;
            cameFrom_[other] = target;
        }
        if (nearest == 0 || slacks_[other] < slacks_[nearest]) {
            nearest = other;
        }
    }
    return nearest;
}

void MatchingLowerBound::augment(Matching& matching, int box) {
    if (targetCount_ > 32) {
        limits_.check();
    }
    slacks_.fill(std::numeric_limits<int>::max());
    isVisited_.fill(0);
    matching.owners[0] = box;
    matching.boxPrices[box] = 0;
    matching.targetPrices[0] = 0;
    int target = 0;
    while (matching.owners[target] != vacant) {
        isVisited_[target] = 1;
        target = relaxFrom(matching, target);
        const int rise = slacks_[target];
        for (int other = 0; other <= targetCount_; ++other) {
            if (isVisited_[other] != 0) {
                matching.boxPrices[matching.owners[other]] += rise;
                matching.targetPrices[other] -= rise;
            } else {
                slacks_[other] -= rise;
            }
        }
    }
    for (; target != 0; target = cameFrom_[target]) {
        matching.owners[target] = matching.owners[cameFrom_[target]];
    }
}

std::optional<int> MatchingLowerBound::total(const Matching& matching) const {
    int sum = 0;
    for (int target = 1; target <= targetCount_; ++target) {
        const int part = distance(matching.boxes[matching.owners[target]], target);
        if (part == unreachable) {
            return std::nullopt;
        }
        sum += part;
    }
    return sum;
}

std::optional<int> MatchingLowerBound::costOf(const Squares& boxes) {
    matching_.boxes = boxes;
    matching_.boxPrices.assign(boxes.size(), 0);
    matching_.targetPrices.assign(boxes.size() + 1, 0);
    matching_.owners.assign(boxes.size() + 1, vacant);
    for (int box = 0; box < targetCount_; ++box) {
        augment(matching_, box);
    }
    return total(matching_);
}

std::optional<int> MatchingLowerBound::costAfter(int box, Square to) {
    trial_ = matching_;
    trial_.boxes[box] = to;
    std::ranges::replace(trial_.owners, box, vacant);
    augment(trial_, box);
    return total(trial_);
}

} // namespace quartet::sokoban::solver
