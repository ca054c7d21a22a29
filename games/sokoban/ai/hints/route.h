#pragma once

#include "common/core/grid.h"

#include <numeric>

namespace quartet::sokoban {

/// What the player is to do next with one box. In reverse, the pushes are pulls.
struct Route {
    Cell box;
    /// From the keeper to the square where the first push begins.
    std::vector<Direction> walk{};
    /// They end before the box would cross its own track, so that the route can be drawn.
    std::vector<Direction> pushes{};

    Cell end() const { return std::accumulate(pushes.begin(), pushes.end(), box); }
};

} // namespace quartet::sokoban
