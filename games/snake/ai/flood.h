#pragma once

#include "games/snake/ai/position.h"

namespace quartet::snake {

/// A breadth-first search that enters no square before its vacancy.
class Flood {
public:
    Flood(const Network& network, Square start, const Timetable& vacancy);

    bool reaches(Square square) const { return steps_[square] != never; }
    /// Nearest first, beginning with the start.
    const Path& reached() const { return reached_; }
    /// A shortest route to a square that was reached, without the start.
    Path routeTo(Square square) const;

private:
    Timetable steps_;
    Path cameFrom_;
    Path reached_;
};

} // namespace quartet::snake
