#pragma once

#include "common/ui/painting.h"
#include "common/ui/theme.h"
#include "games/sokoban/rules/board.h"

namespace quartet::sokoban {

/// One square's floor, goal or wall. It depends on the walls above, beside and below the square,
/// and `grain` varies its shades.
void paintSquare(QPainter& painter, const Board& board, Cell cell, const QRect& rect,
                 std::uint64_t grain, const Theme& theme);

/// What lies around the room.
QPixmap paintGround(QSize size, const Theme& theme);

enum class CrateState { Loose, Placed, Stuck };

/// A crate that fills one unit around the origin.
void paintCrate(QPainter& painter, CrateState state);

} // namespace quartet::sokoban
