#pragma once

#include "common/core/grid.h"

#include <QPainter>

namespace quartet::sokoban {

struct KeeperPose {
    Direction facing = Direction::Down;
    /// From -1 to 1: which foot is ahead, and how far.
    double stride = 0;
    /// From 0 to 1: leaning into a push, arms out.
    double lean = 0;
    /// From 0 to 1: arms raised in triumph.
    double cheer = 0;
};

/// The keeper, about one unit high around the origin.
void paintKeeper(QPainter& painter, const KeeperPose& pose);

} // namespace quartet::sokoban
