#pragma once

#include "common/core/random.h"
#include "common/ui/theme/theme.h"
#include "games/snake/rules/layout.h"

class QPainter;

namespace quartet::snake {

struct WorldLook {
    /// Paints within one unit around the origin, a little differently each time.
    using Ornament = void (*)(QPainter& painter, const WorldLook& look, Random& random);

    QColor surround;
    QColor floor;
    QColor floorStripe;
    QColor floorMark;
    QColor wallSide;
    QColor wall;
    QColor wallLight;
    /// Blossoms, crystals and the like.
    QColor highlight;
    /// Of a wall's corners, in cells.
    double rounding = 0;
    Ornament floorOrnament = nullptr;
    Ornament wallOrnament = nullptr;

    static WorldLook of(World world, const Theme& theme);
};

} // namespace quartet::snake
