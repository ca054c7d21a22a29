#pragma once

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"
#include "games/snake/rules/layout.h"

namespace quartet::snake {

/// What never changes on a board, in the look of its world: the floor, walls and water, arrows at
/// the edges that wrap, and the ground all around.
QPixmap paintMaze(QSize size, const GridLayout& layout, const Maze& maze, World world,
                  const Theme& theme);

} // namespace quartet::snake
