#include "games/sokoban/ai/solver/problem.h"

namespace quartet::sokoban::solver {

Problem::Problem(const Board& board)
    : maze_(board), forward_(maze_, Motion::Push, maze_.start().boxes, maze_.goals()),
      backward_(maze_, Motion::Pull, maze_.goals(), maze_.start().boxes) {
    Room room(maze_);
    findStarts(room);
    findEnds(room);
}

void Problem::findStarts(Room& room) {
    const Position& start = maze_.start();
    if (start.boxes != maze_.goals()) {
        starts_.push_back({start});
        return;
    }
    // A board that starts solved takes at least one push, so the search begins after it.
    room.arrange(start);
    for (int box = 0; box < start.boxes.count(); ++box) {
        for (Sides sides = forward_.movesOf(room, start.boxes[box]); sides != 0;) {
            Position pushed{start.boxes, start.boxes[box]};
            pushed.boxes[box] = maze_.destination(pushed.keeper, takeLowest(sides), Motion::Push);
            starts_.push_back({pushed, {.box = box}});
        }
    }
}

/// The keeper may finish in any stretch of floor that the boxes leave.
void Problem::findEnds(Room& room) {
    room.arrange(maze_.goals());
    room.walkFrom(
        *std::ranges::find_if(maze_.floor(), [&](Square square) { return room.isFree(square); }));
    room.findCorrals();
    ends_.push_back({room.position()});
    for (int corral = 0; corral < room.corralCount(); ++corral) {
        ends_.push_back({{maze_.goals(), room.corral(corral).front()}});
    }
}

Squares Problem::keepers(Motion motion) const {
    Squares keepers;
    if (motion == Motion::Push) {
        keepers.push_back(maze_.start().keeper);
        return keepers;
    }
    for (const Root& root : ends_) {
        keepers.push_back(root.position.keeper);
    }
    return keepers;
}

} // namespace quartet::sokoban::solver
