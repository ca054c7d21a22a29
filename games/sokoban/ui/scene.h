#pragma once

#include "common/ui/frame.h"
#include "games/sokoban/art/keeper_art.h"
#include "games/sokoban/art/warehouse_art.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/stuck_boxes.h"

namespace quartet::sokoban {

/// Draws a level in play, for the board and for the card on Home, in device pixels.
class Scene {
public:
    explicit Scene(const Board& board) : stuck_(board) {}

    /// To be called after each command.
    void follow(const Game& game);

    void paint(QPainter& painter, QSize size, const GridLayout& layout, const Game& game,
               const Frame& frame, const Theme& theme);

    /// Only the crates and the keeper.
    void paintPieces(QPainter& painter, const GridLayout& layout, const Game& game,
                     const Frame& frame);

    bool hasStuckCrate(const Game& game) const;

private:
    CrateState stateOf(Cell crate, const Game& game) const;
    KeeperPose keeperPose(const Game& game, const Frame& frame) const;

    StuckBoxes stuck_;
    Direction facing_ = Direction::Down;
    Cached<std::tuple<QSize, GridLayout, bool>, QPixmap> warehouse_;
    /// Indexed by CrateState.
    Cached<int, std::array<QPixmap, 3>> crates_;
};

/// A level's starting position on a transparent ground.
QPixmap paintThumbnail(const Board& board, QSize size, const Theme& theme);

} // namespace quartet::sokoban
