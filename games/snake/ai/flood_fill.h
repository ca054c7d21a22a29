#pragma once

#include "games/snake/ai/position.h"

namespace quartet::snake {

/// A breadth-first search that enters no square before its vacancy.
class FloodFill {
public:
    FloodFill(const AdjacencyList& adjacency, Square start, const StepCounts& vacancy);

    bool reaches(Square square) const { return steps_[square] != never; }
    /// Nearest first, beginning with the start.
    const Path& reached() const { return reached_; }
    /// A shortest route to a square that was reached, without the start.
    Path routeTo(Square square) const;

private:
    StepCounts steps_;
    Path cameFrom_;
    Path reached_;
};

} // namespace quartet::snake
