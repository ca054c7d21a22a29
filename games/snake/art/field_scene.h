#pragma once

#include "common/ui/play/frame.h"
#include "common/ui/theme/theme.h"
#include "games/shared/snakes/serpent_painter.h"
#include "games/snake/rules/field.h"

namespace quartet::snake {

/// Draws a level or a party's round. It remembers nothing of the game, only pictures.
class FieldScene {
public:
    struct View {
        const Field& field;
        World world = World::Garden;
        /// Names the maze, so that its picture is painted only once.
        std::string_view mazeId{};
        /// The time since the field's last step, in steps. It passes 1 once the field is at rest.
        double sinceStep = 1;
        Duration stepLength = std::chrono::milliseconds(200);
        bool reducedMotion = false;
        /// The first snake has crashed, though it is not out.
        bool isLost = false;

        double fraction() const { return field.steps() == 0 ? 1 : std::min(1.0, sinceStep); }
        /// In steps, with 1 for the end of that step.
        double timeSince(int step) const { return field.steps() - step + sinceStep; }
    };

    /// Where the board lies in a picture of `size`, below a strip of `top` device pixels.
    static GridLayout layoutFor(GridSize board, QSize size, int top = 0);

    /// Paints every pixel of `size`.
    void paint(QPainter& painter, QSize size, const GridLayout& layout, const View& view,
               const Theme& theme);

private:
    enum class Piece { Food, Key, Gate, OpenGate, Burrow, Portal, Roller, PaleWater, DeepWater };

    const Sprite& spriteOf(Piece piece, int variant);
    void paintPiece(QPainter& painter, const Sprite& sprite, QPointF cell, double scale,
                    double degrees = 0) const;
    void addStills(const View& view);
    void addDeepWater(const QRect& shallows);
    void paintOpeningGates(QPainter& painter, const View& view);
    void paintFoods(QPainter& painter, const View& view);
    void paintRollers(QPainter& painter, const View& view);
    void paintPortals(QPainter& painter, const Maze& maze);
    void paintShallows(QPainter& painter, const QRect& shallows, const QRect& shore);

    GridLayout layout_;
    Cached<std::tuple<QSize, GridLayout, bool, World, std::string>, QPixmap> ground_;
    SpriteCache<std::pair<int, int>> sprites_;
    StillLayer stills_;
    SerpentPainter serpent_;
};

} // namespace quartet::snake
