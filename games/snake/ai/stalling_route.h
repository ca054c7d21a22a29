#pragma once

#include "games/snake/ai/lanes.h"

namespace quartet::snake {

/// Whether the head can get to a square that the tail will have left, and follow it from there.
bool hasWayOut(const BoardGraph& graph, const Position& position);

/// A route that eats nothing, and packs the body tidily while the tail makes room.
struct StallingRoute {
    enum class Steps { OnLanes, Anywhere };

    Path route;
    /// It has the length that was asked for, and leaves a way out.
    bool survives = false;
};

/// The best walk of a length, or else the longest. It leaves the lanes as seldom as it can.
StallingRoute searchStallingRoute(const BoardGraph& graph, const Lanes& lanes,
                                  const Position& position, int length, StallingRoute::Steps steps);

} // namespace quartet::snake
