#include "games/sokoban/ai/solver/fence.h"

#include <limits>

namespace quartet::sokoban::solver {

FenceFinder::FenceFinder(const Course& course, Boxes boxes) : course_(course), boxes_(boxes) {}

bool FenceFinder::isInside(const Room& room, Square square) const {
    if (room.hasBox(square)) {
        return hasBox_[room.boxAt(square)] != 0;
    }
    return room.corralAt(square) >= 0 && hasCorral_[room.corralAt(square)] != 0;
}

/// Takes in the box on the square, or the corral that it lies in with all the boxes round it.
void FenceFinder::include(const Room& room, Square square) {
    const auto includeBox = [&](Square box) {
        if (room.hasBox(box) && hasBox_[room.boxAt(box)] == 0) {
            hasBox_[room.boxAt(box)] = 1;
            fence_.push_back(room.boxAt(box));
            needsWork_ = needsWork_ || course_.isTarget[box] == 0;
        }
    };
    if (room.hasBox(square)) {
        includeBox(square);
        return;
    }
    hasCorral_[room.corralAt(square)] = 1;
    for (const Square inner : room.corral(room.corralAt(square))) {
        needsWork_ = needsWork_ || (boxes_ == Boxes::All && course_.isTarget[inner] != 0);
        for (Side side = 0; side < sideCount; ++side) {
            includeBox(inner + course_.maze.step(side));
        }
    }
}

/// Widens the fence until this push is either inward and possible, or cannot come first.
/// Returns false if it is outward and possible.
bool FenceFinder::addPush(const Room& room, Square box, Side side) {
    const Square behind = box + course_.maze.step(side);
    const Square ahead = box - course_.maze.step(side);
    if (course_.maze.isWall(behind) || !course_.permitsMove(box, side) || isInside(room, behind) ||
        (room.hasBox(ahead) && isInside(room, ahead))) {
        return true;
    }
    if (!room.reaches(behind)) {
        include(room, behind);
        return true;
    }
    if (room.reaches(ahead)) {
        return false;
    }
    if (!isInside(room, ahead)) {
        include(room, ahead);
    }
    if (room.isFree(ahead)) {
        ++pushes_;
        if (pushable_.empty() || pushable_.back() != room.boxAt(box)) {
            pushable_.push_back(room.boxAt(box));
        }
    }
    return true;
}

bool FenceFinder::closeFence(const Room& room, int corral) {
    hasBox_.assign(room.boxes().size(), 0);
    hasCorral_.assign(static_cast<std::size_t>(room.corralCount()), 0);
    fence_.clear();
    pushable_.clear();
    pushes_ = 0;
    needsWork_ = false;
    include(room, room.corral(corral).front());
    for (int next = 0; next < fence_.count(); ++next) {
        for (Side side = 0; side < sideCount; ++side) {
            if (!addPush(room, room.boxes()[fence_[next]], side)) {
                return false;
            }
        }
    }
    return needsWork_;
}

const Table<int>& FenceFinder::boxesToMove(Room& room) {
    constexpr int none = std::numeric_limits<int>::max();
    int fewest = none;
    for (int corral = 0; course_.motion == Motion::Push && corral < room.corralCount(); ++corral) {
        if (closeFence(room, corral) && pushes_ < fewest) {
            fewest = pushes_;
            best_ = pushable_;
        }
        room.addWork(20 + 4 * fence_.count());
    }
    if (fewest != none) {
        return best_;
    }
    best_.clear();
    for (int box = 0; box < room.boxes().count(); ++box) {
        if (course_.movesOf(room, room.boxes()[box]) != 0) {
            best_.push_back(box);
        }
    }
    return best_;
}

} // namespace quartet::sokoban::solver
