#include "games/sokoban/ai/solver/freeze_deadlock.h"

namespace quartet::sokoban::solver {
namespace {

constexpr int targetBits = 64;
constexpr int cachedSquares = 1 << 17;

} // namespace

FreezeDeadlock::FreezeDeadlock(const SearchDirection& direction, ResourceLimits& limits)
    : direction_(direction), board_(direction.board), isFixed_(board_.area(), 1),
      frozenState_(board_), moveGenerator_(frozenState_), owners_(targetBits) {
    limits.reserve(cachedSquares * sizeof(TargetSet));
    for (const Square square : board_.floor()) {
        isFixed_[square] = 0;
    }
}

bool FreezeDeadlock::canMove(Square box) const {
    for (Side side = 0; side < sideCount; ++side) {
        if (isFixed_[box + board_.step(side)] == 0 &&
            isFixed_[board_.clearance(box, side, direction_.motion)] == 0 &&
            direction_.isLiveMove(box, side)) {
            return true;
        }
    }
    return false;
}

void FreezeDeadlock::dropMovableBoxes() {
    const auto isMovable = [this](Square box) {
        if (!canMove(box)) {
            return false;
        }
        isFixed_[box] = 0;
        return true;
    };
    while (std::erase_if(frozen_, isMovable) > 0) {
    }
}

/// Returns whether any was off its target.
bool FreezeDeadlock::releaseFrozen() {
    bool isOffTarget = false;
    for (const Square box : frozen_) {
        isFixed_[box] = 0;
        isOffTarget = isOffTarget || direction_.isTarget[box] == 0;
    }
    return isOffTarget;
}

bool FreezeDeadlock::isFrozenOffTarget(const BoardState& state, Square box) {
    frozen_.assign(1, box);
    isFixed_[box] = 1;
    for (int index = 0; index < frozen_.count(); ++index) {
        for (Side side = 0; side < sideCount; ++side) {
            const Square next = frozen_[index] + board_.step(side);
            if (state.hasBox(next) && isFixed_[next] == 0) {
                isFixed_[next] = 1;
                frozen_.push_back(next);
            }
        }
    }
    dropMovableBoxes();
    return releaseFrozen();
}

const SignedVector<TargetSet>& FreezeDeadlock::targetsInReach(BoardState& state) {
    std::uint64_t key = 0;
    for (const Square box : frozen_) {
        key ^= board_.boxKey(box);
    }
    if (const auto known = reach_.find(key); known != reach_.end()) {
        return known->second;
    }
    if (static_cast<int>(reach_.size()) * board_.area() > cachedSquares) {
        reach_.clear();
    }
    frozenState_.arrange(frozen_);
    moveGenerator_.update();
    state.addWork(20 * board_.floor().count());
    return reach_[key] = direction_.targetsInReach(moveGenerator_);
}

/// Kuhn's augmenting path.
bool FreezeDeadlock::assign(int box, TargetSet& untried) {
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

bool FreezeDeadlock::isDeadlocked(BoardState& state) {
    frozen_ = state.boxes();
    for (const Square box : frozen_) {
        isFixed_[box] = 1;
    }
    dropMovableBoxes();
    state.addWork(6 * state.boxes().count());
    if (releaseFrozen()) {
        return true;
    }
    const SignedVector<TargetSet>& reach = targetsInReach(state);
    choices_.clear();
    for (const Square box : state.boxes()) {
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
