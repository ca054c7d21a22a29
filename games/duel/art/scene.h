#pragma once

#include "common/ui/play/frame.h"
#include "games/duel/art/arena_art.h"
#include "games/duel/rules/game.h"

namespace quartet::duel {

/// Draws the snakes on one map, in device pixels.
class Scene {
public:
    /// All that changes while both are alive: the map, and the wall as far as a tongue or a mark
    /// reaches.
    static QRect reachOfSnakes(const GridLayout& layout) {
        return layout.rect() + (QMargins() + (layout.cell * 3 / 5 + 2));
    }

    void paint(QPainter& painter, QSize size, const GridLayout& layout, const Game& game,
               const Frame& frame, const Theme& theme);
    void paint(QPainter& painter, QSize size, const GridLayout& layout, const Map& map,
               BySide<Serpent> serpents, const Theme& theme);

private:
    Cached<std::tuple<QSize, GridLayout, bool>, QPixmap> arena_;
    StillLayer stills_;
    BySide<SerpentPainter> serpents_;
};

} // namespace quartet::duel
