#include "games/sokoban/ai/solver/macro_move_expander.h"

namespace quartet::sokoban::solver {

MacroMoveExpander::MacroMoveExpander(const SearchDirection& direction)
    : direction_(direction), board_(direction.board), state_(board_), moveGenerator_(state_),
      ways_(board_.area(), -1) {
    restartAt(board_.start());
}

void MacroMoveExpander::restartAt(const Position& position) {
    state_.arrange(position.boxes);
    keeper_ = position.keeper;
    moves_.clear();
    pushes_ = 0;
}

bool MacroMoveExpander::keeperReaches(Square square) {
    state_.walkFrom(keeper_);
    return state_.reaches(square);
}

/// Returns the number of the box.
int MacroMoveExpander::prepare(Square box) {
    state_.walkFrom(keeper_);
    moveGenerator_.update();
    return state_.boxAt(box);
}

const SignedVector<Placement>& MacroMoveExpander::placementsOf(Square box) {
    return moveGenerator_.placementsOf(prepare(box), Motion::Push, direction_.liveSides);
}

bool MacroMoveExpander::play(const MacroMove& macroMove) {
    if (!state_.hasBox(macroMove.from) ||
        (macroMove.to != macroMove.from && !state_.isFree(macroMove.to))) {
        return false;
    }
    const int box = prepare(macroMove.from);
    const SignedVector<Placement>& placements =
        moveGenerator_.placementsOf(box, Motion::Push, direction_.liveSides, macroMove);
    auto end = std::ranges::find_if(
        placements, [&](const Placement& placement) { return placement.finishes(macroMove); });
    if (end == placements.end()) {
        end = std::ranges::find(placements, macroMove.to, &Placement::square);
    }
    if (end == placements.end()) {
        return false;
    }
    route_.clear();
    for (const Placement* placement = &*end; placement->previous >= 0;
         placement = &placements[placement->previous]) {
        route_.push_back(placement->side);
    }
    for (int index = route_.count() - 1; index >= 0; --index) {
        const Side side = route_[index];
        const Square square = state_.boxes()[box];
        walkTo(square + board_.step(side));
        state_.move(box, board_.destination(square, side, Motion::Push));
        keeper_ = square;
        moves_.push_back(static_cast<Direction>(across(side)));
        ++pushes_;
    }
    return true;
}

void MacroMoveExpander::walkTo(Square square) {
    open_.assign(1, square);
    ways_[square] = 0;
    for (int next = 0; ways_[keeper_] < 0; ++next) {
        for (Side side = 0; side < sideCount; ++side) {
            const Square neighbour = open_[next] + board_.step(side);
            if (ways_[neighbour] < 0 && state_.isFree(neighbour)) {
                ways_[neighbour] = across(side);
                open_.push_back(neighbour);
            }
        }
    }
    for (; keeper_ != square; keeper_ += board_.step(ways_[keeper_])) {
        moves_.push_back(static_cast<Direction>(ways_[keeper_]));
    }
    for (const Square found : open_) {
        ways_[found] = -1;
    }
    state_.addWork(2 * open_.count());
}

} // namespace quartet::sokoban::solver
