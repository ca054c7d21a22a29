#pragma once

#include "common/ui/graphics/sprite.h"
#include "common/ui/play/frame.h"
#include "games/sokoban/ai/hints/route.h"
#include "games/sokoban/art/board_layout.h"
#include "games/sokoban/art/keeper_art.h"
#include "games/sokoban/art/room_painter.h"
#include "games/sokoban/rules/deadlocks.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/routes.h"

namespace quartet::sokoban {

/// What is drawn over a position to help the player.
struct Marks {
    /// Set to mark its dead squares.
    const DeadlockFinder* deadSquares = nullptr;
    std::vector<Cell> stuckBoxes{};
    /// Set while a box is picked up.
    const BoxRoutes* routes = nullptr;
    /// Where the pointer would send that box.
    std::optional<Cell> aim{};
    /// The hint.
    std::optional<Route> advised{};
};

/// Draws one level in play, in device pixels.
class Scene {
public:
    /// To be called after each command.
    void follow(const Game& game);

    void paint(QPainter& painter, QSize size, const BoardLayout& layout, const Game& game,
               const Frame& frame, const Theme& theme, const Marks& marks = {});

    /// A level's starting position on a transparent ground, no larger than `size`.
    static QPixmap thumbnail(const Board& board, QSize size, const Theme& theme);

private:
    struct Sprites {
        /// Indexed by CrateState.
        std::array<QPixmap, 3> crates;
        QPixmap target;
        QPixmap deadSquare;
        QPixmap otherCrate;
        Sprite advisedStep;
        Sprite advisedRing;
    };

    const Sprites& spritesFor(int side);
    QPixmap paintBackdrop(QSize size, const BoardLayout& layout, const Game& game,
                          const Theme& theme, const Marks& marks);
    void paintOtherCourse(QPainter& painter, const QRect& area, const BoardLayout& layout,
                          const Game& game);
    KeeperPose keeperPose(const Game& game, const Frame& frame, Orientation view) const;
    void paintPieces(QPainter& painter, const QRect& area, const BoardLayout& layout,
                     const Game& game, const Frame& frame, const Marks& marks);

    /// On the board. Until the keeper has moved, they face the player.
    std::optional<Direction> facing_;
    RoomPainter room_;
    Cached<std::pair<QSize, bool>, QPixmap> ground_;
    /// The ground with the room on it, and any marks on its floor.
    Cached<std::tuple<QSize, BoardLayout, bool, bool, Course>, QPixmap> backdrop_;
    Cached<int, Sprites> sprites_;
};

} // namespace quartet::sokoban
