#include "games/sokoban/ai/solver/walkthrough.h"

namespace quartet::sokoban::solver {

Walkthrough::Walkthrough(const Course& course)
    : course_(course), maze_(course.maze), room_(maze_), hauler_(room_), ways_(maze_.area(), -1) {
    restartAt(maze_.start());
}

void Walkthrough::restartAt(const Position& position) {
    room_.arrange(position.boxes);
    keeper_ = position.keeper;
    moves_.clear();
    pushes_ = 0;
}

bool Walkthrough::keeperReaches(Square square) {
    room_.walkFrom(keeper_);
    return room_.reaches(square);
}

/// Returns the number of the box.
int Walkthrough::prepare(Square box) {
    room_.walkFrom(keeper_);
    hauler_.survey();
    return room_.boxAt(box);
}

const Table<Stop>& Walkthrough::stopsOf(Square box) {
    return hauler_.stopsOf(prepare(box), Motion::Push, course_.permits);
}

bool Walkthrough::play(const Haul& haul) {
    if (!room_.hasBox(haul.from) || (haul.to != haul.from && !room_.isFree(haul.to))) {
        return false;
    }
    const int box = prepare(haul.from);
    const Table<Stop>& stops = hauler_.stopsOf(box, Motion::Push, course_.permits, haul);
    auto end = std::ranges::find_if(stops, [&](const Stop& stop) { return stop.finishes(haul); });
    if (end == stops.end()) {
        end = std::ranges::find(stops, haul.to, &Stop::square);
    }
    if (end == stops.end()) {
        return false;
    }
    route_.clear();
    for (const Stop* stop = &*end; stop->previous >= 0; stop = &stops[stop->previous]) {
        route_.push_back(stop->side);
    }
    for (int index = route_.count() - 1; index >= 0; --index) {
        const Side side = route_[index];
        const Square square = room_.boxes()[box];
        walkTo(square + maze_.step(side));
        room_.move(box, maze_.destination(square, side, Motion::Push));
        keeper_ = square;
        moves_.push_back(static_cast<Direction>(across(side)));
        ++pushes_;
    }
    return true;
}

void Walkthrough::walkTo(Square square) {
    open_.assign(1, square);
    ways_[square] = 0;
    for (int next = 0; ways_[keeper_] < 0; ++next) {
        for (Side side = 0; side < sideCount; ++side) {
            const Square neighbour = open_[next] + maze_.step(side);
            if (ways_[neighbour] < 0 && room_.isFree(neighbour)) {
                ways_[neighbour] = across(side);
                open_.push_back(neighbour);
            }
        }
    }
    for (; keeper_ != square; keeper_ += maze_.step(ways_[keeper_])) {
        moves_.push_back(static_cast<Direction>(ways_[keeper_]));
    }
    for (const Square found : open_) {
        ways_[found] = -1;
    }
    room_.addWork(2 * open_.count());
}

} // namespace quartet::sokoban::solver
