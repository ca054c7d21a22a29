#pragma once

#include "common/ui/frame.h"
#include "common/ui/serpent_painter.h"
#include "common/ui/theme.h"
#include "games/snake/rules/game.h"

#include <deque>

namespace quartet::snake {

/// Draws a game of Snake, for the board and for its card on Home.
class Scene {
public:
    /// Where the board lies in a picture of `size` device pixels.
    static GridLayout layoutFor(GridSize board, QSize size);

    /// To be called after each of the game's steps.
    void follow(const Game& game);

    void paint(QPainter& painter, QSize size, const Game& game, const Frame& frame,
               const Theme& theme);

private:
    Serpent pose(const Game& game, const Frame& frame) const;
    void paintApples(QPainter& painter, const GridLayout& layout, const Game& game,
                     double fraction);

    /// The steps on which the latest apples were swallowed.
    std::deque<int> meals_;
    Cached<std::pair<QSize, bool>, QPixmap> garden_;
    Cached<int, QPixmap> apple_;
    SerpentPainter serpent_;
};

} // namespace quartet::snake
