#pragma once

#include "games/sokoban/ai/solver/course.h"

namespace quartet::sokoban::solver {

/// Plays hauls step by step, each by the fewest pushes and with the shortest walks between them.
class Walkthrough {
public:
    explicit Walkthrough(const Course& course);

    void restartAt(const Position& position);
    /// False if the box cannot get there. The haul's side is kept to only if it can be.
    bool play(const Haul& haul);
    /// Where the box on this square could be taken now.
    const Table<Stop>& stopsOf(Square box);
    bool keeperReaches(Square square);

    Position position() const { return {room_.boxes(), keeper_}; }
    /// Both since the restart.
    const std::vector<Direction>& moves() const { return moves_; }
    int pushes() const { return pushes_; }
    std::int64_t work() const { return room_.work(); }

private:
    int prepare(Square box);
    void walkTo(Square square);

    const Course& course_;
    const Maze& maze_;
    Room room_;
    Hauler hauler_;
    Square keeper_ = 0;
    std::vector<Direction> moves_;
    int pushes_ = 0;
    Table<Side> route_;
    Squares open_;
    /// For walkTo(): the way to go from each square that it has found, or negative.
    Table<Side> ways_;
};

} // namespace quartet::sokoban::solver
