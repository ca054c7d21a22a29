#include "games/sokoban/ai/solver/matching_lower_bound.h"

#include <limits>

namespace quartet::sokoban::solver {
namespace {

/// More than any real distance, and still safe to add up.
constexpr int unreachable = 1 << 20;
constexpr int endless = 1 << 29;
constexpr int none = -1;

} // namespace

MatchingLowerBound::MatchingLowerBound(const SearchDirection& direction, ResourceLimits& limits)
    : count_(direction.targets.count()), limits_(limits),
      distances_(static_cast<std::size_t>(direction.board.area()) * direction.targets.size(),
                 unreachable, &limits),
      matching_{Squares(count_, none), SignedVector<int>(count_, none),
                SignedVector<int>(count_, none), SignedVector<int>(count_)},
      lengths_(count_), cameFrom_(count_), closed_(count_) {
    BoardState state(direction.board);
    MacroMoveGenerator moveGenerator(state);
    for (int target = 0; target < count_; ++target) {
        limits.check();
        const auto note = [&](Square square, int distance) {
            const int place = square * count_ + target;
            int& known = distances_[static_cast<std::size_t>(place)];
            known = std::min(known, distance);
        };
        const std::array square{direction.targets[target]};
        for (const Placement& placement :
             moveGenerator.placementsFrom(square, reverseOf(direction.motion))) {
            note(placement.square, placement.distance);
        }
        note(square[0], 0);
    }
}

/// Lets the box on a square try all targets, and returns the length to the nearest open one. It
/// has no branches, so that the compiler can do several targets at a time.
int MatchingLowerBound::relaxFrom(const Matching& matching, Square square, int offset, int via) {
    const int* const distances = distancesFrom(square);
    int least = std::numeric_limits<int>::max();
    for (int target = 0, count = count_; target < count; ++target) {
        const int length = offset + distances[target] + matching.prices[target];
        cameFrom_[target] = length < lengths_[target] ? via : cameFrom_[target];
        lengths_[target] = std::min(length, lengths_[target]);
        least = std::min(least, lengths_[target] + closed_[target]);
    }
    return least;
}

/// Dijkstra's search from a box that has no target, to the nearest vacant one.
void MatchingLowerBound::augment(Matching& matching, int box) {
    lengths_.fill(endless);
    closed_.fill(0);
    int least = relaxFrom(matching, matching.boxes[box], 0, none);
    int target = matching.targets[box];
    // Most often it gets its old target back, which spares looking at all that are as near.
    while (target == none || matching.owners[target] != none || lengths_[target] != least) {
        int nearest = 0;
        while (lengths_[nearest] + closed_[nearest] != least) {
            ++nearest;
        }
        if (matching.owners[nearest] == none) {
            target = nearest;
            break;
        }
        closed_[nearest] = endless;
        const Square square = matching.boxes[matching.owners[nearest]];
        const int paid = distancesFrom(square)[nearest] + matching.prices[nearest];
        least = relaxFrom(matching, square, least - paid, nearest);
    }
    for (int other = 0; other < count_; ++other) {
        matching.prices[other] += std::max(0, least - lengths_[other]);
    }
    for (; target != none; target = cameFrom_[target]) {
        const int owner = cameFrom_[target] == none ? box : matching.owners[cameFrom_[target]];
        matching.owners[target] = owner;
        matching.targets[owner] = target;
    }
}

std::optional<int> MatchingLowerBound::total(const Matching& matching) const {
    int sum = 0;
    for (int box = 0; box < count_; ++box) {
        sum += distancesFrom(matching.boxes[box])[matching.targets[box]];
    }
    return sum < unreachable ? std::optional(sum) : std::nullopt;
}

std::optional<int> MatchingLowerBound::costOf(const Squares& boxes) {
    for (int box = 0, augmented = 0; box < count_; ++box) {
        if (matching_.boxes[box] != boxes[box]) {
            if (++augmented % 16 == 0) {
                limits_.check();
            }
            move(matching_, box, boxes[box]);
        }
    }
    // Prices only rise, and only their differences count.
    const int lowest = std::ranges::min(matching_.prices);
    for (int& price : matching_.prices) {
        price -= lowest;
    }
    return total(matching_);
}

void MatchingLowerBound::move(Matching& matching, int box, Square to) {
    matching.boxes[box] = to;
    if (matching.targets[box] != none) {
        matching.owners[matching.targets[box]] = none;
    }
    augment(matching, box);
}

std::optional<int> MatchingLowerBound::costAfter(int box, Square to) {
    trial_ = matching_;
    move(trial_, box, to);
    return total(trial_);
}

int MatchingLowerBound::leastChange(int box, Square to) const {
    const int* const distances = distancesFrom(to);
    int least = std::numeric_limits<int>::max();
    for (int target = 0; target < count_; ++target) {
        least = std::min(least, distances[target] + matching_.prices[target]);
    }
    const int own = matching_.targets[box];
    return least - distancesFrom(matching_.boxes[box])[own] - matching_.prices[own];
}

} // namespace quartet::sokoban::solver
