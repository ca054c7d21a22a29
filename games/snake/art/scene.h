#pragma once

#include "common/ui/play/frame.h"
#include "common/ui/theme/theme.h"
#include "games/shared/snakes/serpent_painter.h"
#include "games/snake/rules/game.h"

#include <deque>
#include <span>

namespace quartet::snake {

/// Draws a game of Snake, for the board and for its card on Home.
class Scene {
public:
    /// Where the board lies in a picture of `size` device pixels.
    static GridLayout layoutFor(GridSize board, QSize size);

    /// To be called after each of the game's steps.
    void follow(const Game& game);
    void rewind();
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

    /// What colours the snake.
    enum class Effect { None, Ice, Ghost };

    struct Moult {
        Effect from = Effect::None;
        int step = 0;
    };

    struct Pieces {
        /// Indexed by FoodKind.
        std::array<QPixmap, 5> foods;
        Sprite rock;
        Sprite routeDot;
        /// Twice the size, to stay sharp while they grow, shrink or fall.
        std::array<QPixmap, 5> largeFoods;
        QPixmap largeRock;
    };

    static Effect effectOn(const Game& game);
    static SerpentColours coloursOf(Effect effect, const Theme& theme);
    static Pieces makePieces(int side, const Theme& theme);
    static void paintFoods(QPainter& painter, const GridLayout& layout, const Game& game,
                           double fraction, const Pieces& pieces);
    void paintPoints(QPainter& painter, const GridLayout& layout, const Game& game,
                     const Frame& frame);
    Serpent pose(const Game& game, const Frame& frame) const;
    /// Returns the head's colours, and leaves any older ones on the rest of the `serpent`.
    SerpentColours dress(Serpent& serpent, const Game& game, const Frame& frame,
                         const Theme& theme) const;
    void paintCrumbs(QPainter& painter, const Game& game, const Frame& frame) const;

    /// The latest meals, which still show as bulges.
    std::deque<Swallowed> meals_;
    /// Unknown until a step has been followed.
    std::optional<Effect> effect_;
    std::vector<Moult> moults_;
    Cached<std::pair<QSize, bool>, QPixmap> garden_;
    Cached<std::pair<int, bool>, Pieces> pieces_;
    /// The side of a cell that the labels were painted for.
    int labelSide_ = 0;
    /// By the points, of which there are a dozen values.
    SpriteCache<int> labels_;
    StillLayer stills_;
    SerpentPainter serpent_;
    bool isHurried_ = false;
};

} // namespace quartet::snake
