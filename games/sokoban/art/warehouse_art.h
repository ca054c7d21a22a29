#pragma once

#include "common/ui/painting.h"
#include "common/ui/theme.h"
#include "games/sokoban/rules/board.h"

namespace quartet::sokoban {

/// Floor, goals and walls, in device pixels.
void paintRoom(QPainter& painter, const Board& board, const GridLayout& layout, const Theme& theme);

/// The room on the ground that surrounds it.
QPixmap paintWarehouse(QSize size, const Board& board, const GridLayout& layout,
                       const Theme& theme);

enum class CrateState { Loose, Placed, Stuck };

/// A crate that fills one unit around the origin.
void paintCrate(QPainter& painter, CrateState state);

} // namespace quartet::sokoban
