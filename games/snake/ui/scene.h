#pragma once

#include "common/ui/frame.h"
#include "common/ui/serpent_painter.h"
#include "common/ui/theme.h"
#include "games/snake/rules/game.h"

#include <QPainterPath>

#include <deque>
#include <map>
#include <span>

namespace quartet::snake {

/// Draws a game of Snake, for the board and for its card on Home.
class Scene {
public:
    /// Where the board lies in a picture of `size` device pixels.
    static GridLayout layoutFor(GridSize board, QSize size);

    /// To be called after each of the game's steps.
    void follow(const Game& game);
    void rewind() { meals_.clear(); }
    /// When steps come faster than the eye follows, effects are left out, since they would flash.
    void setHurried(bool isHurried) { isHurried_ = isHurried; }

    /// `route` holds the cells that the autopilot means to enter next.
    void paint(QPainter& painter, QSize size, const Game& game, const Frame& frame,
               const Theme& theme, std::span<const Cell> route = {});

private:
    struct Swallowed {
        Meal meal;
        int step = 0;
    };

    struct Sprites {
        /// Indexed by FoodKind.
        std::array<QPixmap, 5> foods;
        Sprite rock;
        Sprite routeDot;
        /// Twice the size, to stay sharp while they grow, shrink or fall.
        std::array<QPixmap, 5> largeFoods;
        QPixmap largeRock;
    };

    /// The points for a meal, in cell units around the origin.
    struct Label {
        QPainterPath letters;
        QPainterPath casing;
    };

    static Sprites makeSprites(int side, const Theme& theme);
    static void paintFoods(QPainter& painter, const GridLayout& layout, const Game& game,
                           double fraction, const Sprites& sprites);
    const Label& labelFor(int points);
    void paintPoints(QPainter& painter, const Meal& meal, double progress, bool rises);
    Serpent pose(const Game& game, const Frame& frame) const;
    void paintMeals(QPainter& painter, const Game& game, const Frame& frame);

    /// The latest meals, which still show as bulges.
    std::deque<Swallowed> meals_;
    Cached<std::pair<QSize, bool>, QPixmap> garden_;
    Cached<std::pair<int, bool>, Sprites> sprites_;
    /// By points, of which there are a dozen values.
    std::map<int, Label> labels_;
    StillLayer stills_;
    SerpentPainter serpent_;
    bool isHurried_ = false;
};

} // namespace quartet::snake
