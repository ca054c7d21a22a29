#pragma once

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"
#include "games/sokoban/art/square_look.h"

namespace quartet::sokoban {

/// One square's floor, goal or wall.
void paintSquare(QPainter& painter, const SquareLook& look, const QRect& rect, const Theme& theme);

/// What lies around the room.
QPixmap paintGround(QSize size, const Theme& theme);

enum class CrateState { Loose, Placed, Stuck };

/// A crate that fills one unit around the origin.
void paintCrate(QPainter& painter, CrateState state);

} // namespace quartet::sokoban
