#include "games/sokoban/ai/solver/freezer.h"

namespace quartet::sokoban::solver {
namespace {

constexpr int targetBits = 64;
constexpr int cachedSquares = 1 << 17;

} // namespace

Freezer::Freezer(const Course& course, Budget& budget)
    : course_(course), maze_(course.maze), isFixed_(maze_.area(), 1), frozenRoom_(maze_),
      hauler_(frozenRoom_), owners_(targetBits) {
    budget.reserve(cachedSquares * sizeof(TargetSet));
    for (const Square square : maze_.floor()) {
        isFixed_[square] = 0;
    }
}

bool Freezer::canMove(Square box) const {
    for (Side side = 0; side < sideCount; ++side) {
        if (isFixed_[box + maze_.step(side)] == 0 &&
            isFixed_[maze_.clearance(box, side, course_.motion)] == 0 &&
            course_.permitsMove(box, side)) {
            return true;
        }
    }
    return false;
}

void Freezer::thaw() {
    const auto thaws = [this](Square box) {
        if (!canMove(box)) {
            return false;
        }
        isFixed_[box] = 0;
        return true;
    };
    while (std::erase_if(frozen_, thaws) > 0) {
    }
}

/// Returns whether any was off its target.
bool Freezer::releaseFrozen() {
    bool isAstray = false;
    for (const Square box : frozen_) {
        isFixed_[box] = 0;
        isAstray = isAstray || course_.isTarget[box] == 0;
    }
    return isAstray;
}

bool Freezer::isFrozenAstray(const Room& room, Square box) {
    frozen_.assign(1, box);
    isFixed_[box] = 1;
    for (int index = 0; index < frozen_.count(); ++index) {
        for (Side side = 0; side < sideCount; ++side) {
            const Square next = frozen_[index] + maze_.step(side);
            if (room.hasBox(next) && isFixed_[next] == 0) {
                isFixed_[next] = 1;
                frozen_.push_back(next);
            }
        }
    }
    thaw();
    return releaseFrozen();
}

const Table<TargetSet>& Freezer::targetsInReach(Room& room) {
    std::uint64_t key = 0;
    for (const Square box : frozen_) {
        key ^= maze_.boxKey(box);
    }
    if (const auto known = reach_.find(key); known != reach_.end()) {
        return known->second;
    }
    if (static_cast<int>(reach_.size()) * maze_.area() > cachedSquares) {
        reach_.clear();
    }
    frozenRoom_.arrange(frozen_);
    hauler_.survey();
    room.addWork(20 * maze_.floor().count());
    return reach_[key] = course_.targetsInReach(hauler_);
}

/// Kuhn's augmenting path.
bool Freezer::assign(int box, TargetSet& untried) {
    if (TargetSet vacant = choices_[box] & ~taken_; vacant != 0) {
        const int target = takeLowest(vacant);
        taken_ |= bitOfTarget(target);
        owners_[target] = box;
        return true;
    }
    TargetSet options = choices_[box] & untried;
    untried &= ~options;
    while (options != 0) {
        const int target = takeLowest(options);
        if (assign(owners_[target], untried)) {
            owners_[target] = box;
            return true;
        }
    }
    return false;
}

bool Freezer::isHopeless(Room& room) {
    frozen_ = room.boxes();
    for (const Square box : frozen_) {
        isFixed_[box] = 1;
    }
    thaw();
    room.addWork(6 * room.boxes().count());
    if (releaseFrozen()) {
        return true;
    }
    const Table<TargetSet>& reach = targetsInReach(room);
    choices_.clear();
    for (const Square box : room.boxes()) {
        choices_.push_back(reach[box]);
    }
    if (choices_.count() > targetBits) {
        return std::ranges::count(choices_, TargetSet{0}) > 0;
    }
    taken_ = 0;
    for (int box = 0; box < choices_.count(); ++box) {
        TargetSet untried = ~TargetSet{0};
        if (!assign(box, untried)) {
            return true;
        }
    }
    return false;
}

} // namespace quartet::sokoban::solver
