#pragma once

#include "games/fish/ui/swimmer.h"

#include <QPainter>

namespace quartet::fish {

/// How one fish looks just now.
struct Looks {
    QColor colour;
    double size = 1;
    /// A baby's head and eye are larger for its size.
    double headSize = 1;
    /// How far the eyelid hangs, from 0 to 1.
    double droop = 0;
    /// The fruit that glows in the belly.
    int beads = 0;
    bool doubled = false;
};

Looks motherLooks(int load, int loadStage, bool doubled);
Looks babyLooks(int hungerStage);

/// In world units.
void paintFish(QPainter& painter, const Pose& pose, const Looks& looks);

} // namespace quartet::fish
