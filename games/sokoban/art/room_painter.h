#pragma once

#include "common/ui/graphics/sprite_cache.h"
#include "games/sokoban/art/warehouse_art.h"
#include "games/sokoban/rules/board.h"

namespace quartet::sokoban {

/// Paints floor, goals and walls from cached tiles, so that a board of any size scrolls quickly.
class RoomPainter {
public:
    /// Only what lies within `area`. Both it and the layout are in device pixels.
    void paint(QPainter& painter, const QRect& area, const Board& board, const GridLayout& layout,
               const Theme& theme);

private:
    /// A square's side, and whether the theme is dark.
    std::pair<int, bool> paintedFor_{};
    /// By SquareLook::key().
    SpriteCache<unsigned> tiles_;
};

} // namespace quartet::sokoban
