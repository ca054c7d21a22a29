#include "games/sokoban/ai/optimiser/floor_plan.h"

namespace quartet::sokoban::optimiser {
namespace {

/// A packed room would take exponential time otherwise.
constexpr int mostBoxesAsked = 16;

} // namespace

FloorPlan::FloorPlan(const solver::StaticBoard& board)
    : board_(board), empty_(board.area(), wall), queue_(board.floor().count()) {
    for (const Square square : board.floor()) {
        empty_[square] = unreached;
    }
}

void FloorPlan::arrange(Layout boxes) {
    squares_ = empty_;
    for (const Square square : boxes) {
        squares_[square] = box;
    }
}

void FloorPlan::walkFrom(std::span<const Square> keepers) {
    int length = 0;
    const auto reach = [&](Square square, int distance) {
        if (squares_[square] == unreached) {
            squares_[square] = static_cast<std::int16_t>(distance);
            queue_[length++] = square;
        }
    };
    for (const Square keeper : keepers) {
        reach(keeper, 0);
    }
    const int row = board_.width();
    for (int next = 0; next < length; ++next) {
        const Square square = queue_[next];
        const int distance = squares_[square] + 1;
        for (const int step : {-row, 1, row, -1}) {
            reach(square + step, distance);
        }
    }
}

std::optional<std::vector<Direction>> FloorPlan::walkTo(std::span<const Square> squares) const {
    const auto nearest = std::ranges::min_element(squares, {}, [this](Square square) {
        return std::pair(!reaches(square), distanceTo(square));
    });
    if (nearest == squares.end() || !reaches(*nearest)) {
        return std::nullopt;
    }
    Square square = *nearest;
    std::vector<Direction> walk;
    // Keeping to one direction for as long as that will do gives walks with few turns.
    for (Side side = 0; distanceTo(square) > 0;) {
        if (distanceTo(square - board_.step(side)) == distanceTo(square) - 1) {
            walk.push_back(static_cast<Direction>(side));
            square -= board_.step(side);
        } else {
            side = (side + 1) % solver::sideCount;
        }
    }
    std::ranges::reverse(walk);
    return walk;
}

bool FloorPlan::isFrozenOffTarget(Square square, const solver::SearchDirection& direction) {
    patience_ = mostBoxesAsked;
    bool isOffTarget = false;
    return isFrozen(square, direction, isOffTarget) && isOffTarget;
}

/// The box counts as a wall while its neighbours are asked, since one of them would have to move
/// first.
bool FloorPlan::isFrozen(Square square, const solver::SearchDirection& direction,
                         bool& isOffTarget) {
    if (--patience_ < 0) {
        return false;
    }
    bool holdsStray = direction.isTarget[square] == 0;
    const auto isFixed = [&](Square other) {
        return squares_[other] == wall || (hasBox(other) && isFrozen(other, direction, holdsStray));
    };
    squares_[square] = wall;
    bool isHeld = true;
    for (Side side = 0; side < solver::sideCount && isHeld; ++side) {
        const Square stand = square + board_.step(side);
        isHeld = board_.isWall(stand) || !direction.isLiveMove(square, side) ||
                 isFixed(board_.clearance(square, side, direction.motion)) || isFixed(stand);
    }
    squares_[square] = box;
    isOffTarget = isOffTarget || (isHeld && holdsStray);
    return isHeld;
}

} // namespace quartet::sokoban::optimiser
