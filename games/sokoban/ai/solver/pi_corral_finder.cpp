#include "games/sokoban/ai/solver/pi_corral_finder.h"

#include <limits>

namespace quartet::sokoban::solver {

PiCorralFinder::PiCorralFinder(const SearchDirection& direction, Boxes boxes)
    : direction_(direction), boxes_(boxes) {}

bool PiCorralFinder::isInside(const BoardState& state, Square square) const {
    if (state.hasBox(square)) {
        return hasBox_[state.boxAt(square)] != 0;
    }
    return state.corralAt(square) >= 0 && hasCorral_[state.corralAt(square)] != 0;
}

/// Takes in the box on the square, or the corral that it lies in with all the boxes round it.
/// Returns false if that corral leaks.
bool PiCorralFinder::include(const BoardState& state, Square square) {
    const auto includeBox = [&](Square box) {
        if (state.hasBox(box) && hasBox_[state.boxAt(box)] == 0) {
            hasBox_[state.boxAt(box)] = 1;
            boundary_.push_back(state.boxAt(box));
            needsWork_ = needsWork_ || direction_.isTarget[box] == 0;
        }
    };
    if (state.hasBox(square)) {
        includeBox(square);
        return true;
    }
    if (leaks_[state.corralAt(square)] != 0) {
        return false;
    }
    hasCorral_[state.corralAt(square)] = 1;
    for (const Square inner : state.corral(state.corralAt(square))) {
        needsWork_ = needsWork_ || (boxes_ == Boxes::All && direction_.isTarget[inner] != 0);
        for (Side side = 0; side < sideCount; ++side) {
            includeBox(inner + direction_.board.step(side));
        }
    }
    return true;
}

void PiCorralFinder::noteLeaksBeside(const BoardState& state, Square box, Sides pushes) {
    const StaticBoard& board = direction_.board;
    while (pushes != 0) {
        if (state.reaches(box - board.step(takeLowest(pushes)))) {
            for (Side side = 0; side < sideCount; ++side) {
                if (const int corral = state.corralAt(box + board.step(side)); corral >= 0) {
                    leaks_[corral] = 1;
                }
            }
            return;
        }
    }
}

/// Widens the boundary until this push is either inward and possible, or cannot come first.
/// Returns false if it is outward and possible.
bool PiCorralFinder::addPush(const BoardState& state, Square box, Side side) {
    const Square behind = box + direction_.board.step(side);
    const Square ahead = box - direction_.board.step(side);
    if (direction_.board.isWall(behind) || !direction_.isLiveMove(box, side) ||
        isInside(state, behind) || (state.hasBox(ahead) && isInside(state, ahead))) {
        return true;
    }
    if (!state.reaches(behind)) {
        return include(state, behind);
    }
    if (state.reaches(ahead)) {
        return false;
    }
    if (!isInside(state, ahead) && !include(state, ahead)) {
        return false;
    }
    if (state.isFree(ahead)) {
        ++pushes_;
        if (pushable_.empty() || pushable_.back() != state.boxAt(box)) {
            pushable_.push_back(state.boxAt(box));
        }
    }
    return true;
}

bool PiCorralFinder::isPiCorral(const BoardState& state, int corral) {
    hasBox_.assign(state.boxes().size(), 0);
    hasCorral_.assign(static_cast<std::size_t>(state.corralCount()), 0);
    boundary_.clear();
    pushable_.clear();
    pushes_ = 0;
    needsWork_ = false;
    include(state, state.corral(corral).front());
    for (int next = 0; next < boundary_.count(); ++next) {
        for (Side side = 0; side < sideCount; ++side) {
            if (!addPush(state, state.boxes()[boundary_[next]], side)) {
                return false;
            }
        }
    }
    return needsWork_;
}

const SignedVector<int>& PiCorralFinder::boxesToMove(BoardState& state) {
    const int corrals = direction_.motion == Motion::Push ? state.corralCount() : 0;
    leaks_.assign(static_cast<std::size_t>(corrals), 0);
    best_.clear();
    for (int box = 0; box < state.boxes().count(); ++box) {
        if (const Sides moves = direction_.movesOf(state, state.boxes()[box]); moves != 0) {
            best_.push_back(box);
            if (corrals > 0) {
                noteLeaksBeside(state, state.boxes()[box], moves);
            }
        }
    }
    int fewest = std::numeric_limits<int>::max();
    for (int corral = 0; corral < corrals; ++corral) {
        if (leaks_[corral] == 0) {
            if (isPiCorral(state, corral) && pushes_ < fewest) {
                fewest = pushes_;
                best_ = pushable_;
            }
            state.addWork(20 + 4 * boundary_.count());
        }
    }
    return best_;
}

} // namespace quartet::sokoban::solver
