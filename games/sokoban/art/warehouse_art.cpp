#include "games/sokoban/art/warehouse_art.h"

#include "common/core/random.h"
#include "common/ui/theme/glyphs.h"

#include <QPainterPath>

namespace quartet::sokoban {
namespace {

/// The share of a wall's square that its front face takes, where one shows.
constexpr double faceHeight = 0.34;

struct RoomColours {
    QColor surround;
    QColor floor;
    QColor grout;
    QColor wallTop;
    QColor wallEdge;
    QColor brick;
    QColor mortar;
    QColor goal;
};

RoomColours coloursFor(const Theme& theme) {
    if (theme.isDark) {
        return {QColor(0x2B2221), QColor(0x4B4139), QColor(0x3C332D), QColor(0x96735E),
                QColor(0xBD9A7E), QColor(0x85452F), QColor(0x522A1F), QColor(0xFFD37A)};
    }
    return {QColor(0xF3E5CE), QColor(0xEADCC3), QColor(0xD6C4A6), QColor(0xA9806A),
            QColor(0xC9A78F), QColor(0x94503A), QColor(0x643327), QColor(0xB3600F)};
}

void paintFloorTile(QPainter& painter, const QRect& rect, double shade,
                    const RoomColours& colours) {
    painter.fillRect(rect, colours.grout);
    const double gap = rect.width() * 0.018;
    fillRounded(painter, QRectF(rect).adjusted(gap, gap, -gap, -gap), rect.width() * 0.05,
                mix(colours.floor, colours.grout, shade));
}

/// Walls cast their shadow down and to the right.
void paintWallShadows(QPainter& painter, NearbyWalls walls, const QRectF& rect) {
    const auto cast = [&](QPointF reach) {
        QLinearGradient fade(rect.topLeft(), rect.topLeft() + reach * rect.width());
        fade.setStops({{0, QColor(30, 12, 0, 70)}, {1, QColor(30, 12, 0, 0)}});
        painter.fillRect(rect, fade);
    };
    if (walls.contains(offset(Direction::Up))) {
        cast({0, 0.26});
    }
    if (walls.contains(offset(Direction::Left))) {
        cast({0.16, 0});
    }
}

void paintGoal(QPainter& painter, const QRectF& rect, const RoomColours& colours) {
    const PainterScope scope(painter);
    painter.translate(rect.center());
    painter.scale(rect.width(), rect.height());
    const QRectF recess(-0.3, -0.29, 0.6, 0.58);
    fillRounded(painter, recess.translated(0, 0.025), 0.12, withAlpha(Qt::white, 0.2));
    fillRounded(painter, recess, 0.12, colours.grout.darker(135));
    fillRounded(painter, recess.adjusted(0, 0.04, 0, 0), 0.11,
                mix(colours.grout.darker(106), colours.goal, 0.12));
    painter.translate(0, 0.02);
    painter.strokePath(starPath(2, 0.17, 0.17), roundPen(colours.goal, 0.05));
    painter.fillPath(starPath(2, 0.07, 0.07), colours.goal);
}

void paintBricks(QPainter& painter, const QRect& face, const RoomColours& colours, Random& random) {
    const PainterScope scope(painter);
    painter.setClipRect(face, Qt::IntersectClip);
    painter.fillRect(face, colours.mortar);
    const QSizeF brick(face.width() / 2.0, face.height() / 2.0);
    const double joint = face.width() * 0.013;
    for (int row = 0; row < 2; ++row) {
        for (int column = 0; column < 2 + row; ++column) {
            // Half bricks continue in the next square, so they all share one shade.
            const bool isHalf = row == 1 && column != 1;
            const QPointF corner((column - row / 2.0) * brick.width(), row * brick.height());
            fillRounded(
                painter,
                QRectF(face.topLeft() + corner, brick).adjusted(joint, joint, -joint, -joint),
                joint,
                mix(colours.brick, colours.mortar,
                    0.15 * row + (isHalf ? 0.1 : random.between(0, 0.25))));
        }
    }
}

/// The stones on top of a wall, in courses `depth` deep so that they line up along a row.
void paintCoping(QPainter& painter, const QRect& top, int depth, const RoomColours& colours,
                 Random& random) {
    painter.fillRect(top, mix(colours.wallTop, colours.mortar, 0.3));
    const double side = top.width();
    const double joint = side * 0.012;
    const auto paintStone = [&](const QRectF& place) {
        const QRectF stone = place.translated(top.topLeft()).adjusted(joint, joint, -joint, -joint);
        const QColor colour = mix(colours.wallTop, colours.wallEdge, random.between(0, 0.3));
        fillRounded(
            painter, stone, side * 0.04,
            verticalGradient(stone.top(), stone.bottom(), {{0, colour}, {1, colour.darker(107)}}));
    };
    paintStone({0, 0, side, static_cast<double>(depth)});
    if (top.height() > depth) {
        paintStone(QRectF(0, depth, side / 2, top.height() - depth));
        paintStone(QRectF(side / 2, depth, side / 2, top.height() - depth));
    }
}

void paintWall(QPainter& painter, NearbyWalls walls, const QRect& rect, const RoomColours& colours,
               Random& random) {
    const auto isOpen = [&](Cell neighbour) { return !walls.contains(neighbour); };
    const int face = qRound(rect.height() * faceHeight);
    const int edge = std::max(1, rect.width() / 24);
    const Cell below = offset(Direction::Down);
    const QRect top = rect.adjusted(0, 0, 0, isOpen(below) ? -face : 0);
    paintCoping(painter, top, rect.height() - face, colours, random);
    if (isOpen(below)) {
        paintBricks(painter, rect.adjusted(0, top.height(), 0, 0), colours, random);
        painter.fillRect(top.adjusted(0, top.height() - edge, 0, 0), colours.wallEdge);
    }
    if (isOpen(offset(Direction::Up))) {
        painter.fillRect(QRect(top.topLeft(), QSize(top.width(), edge)), colours.wallEdge);
    }
    for (const Direction side : {Direction::Left, Direction::Right}) {
        QRect rim(side == Direction::Left ? top.left() : top.right() + 1 - edge, top.top(), edge,
                  top.height());
        if (isOpen(offset(side))) {
            painter.fillRect(rim, colours.wallEdge);
        } else if (!isOpen(below) && isOpen(below + side)) {
            // Beside the neighbour's front face, this wall's top runs on alone.
            painter.fillRect(rim.adjusted(0, rect.height() - face - edge, 0, 0), colours.wallEdge);
        }
    }
}

struct Wood {
    QColor light;
    QColor plank;
    QColor dark;
};

Wood woodFor(CrateState state) {
    switch (state) {
    case CrateState::Placed:
        return {QColor(0xFFDD85), QColor(0xF5BB4A), QColor(0xB27A1E)};
    case CrateState::Stuck:
        return {QColor(0xB59A80), QColor(0x977A60), QColor(0x604A38)};
    default:
        return {QColor(0xEDB469), QColor(0xD28F43), QColor(0x8F5623)};
    }
}

void paintBadge(QPainter& painter, Glyph glyph, const QColor& colour) {
    const QPointF centre(0, -0.1);
    fillCircle(painter, centre, 0.215, QColor(Qt::white));
    fillCircle(painter, centre, 0.185, colour);
    paintGlyph(painter, glyph, {centre - QPointF(0.14, 0.14), QSizeF(0.28, 0.28)}, Qt::white);
}

} // namespace

void paintSquare(QPainter& painter, const SquareLook& look, const QRect& rect, const Theme& theme) {
    const RoomColours colours = coloursFor(theme);
    Random random(look.grain);
    if (look.isFloor) {
        paintFloorTile(painter, rect, random.between(0, 0.3), colours);
        paintWallShadows(painter, look.walls, rect);
    }
    if (look.isGoal) {
        paintGoal(painter, rect, colours);
    }
    if (look.isWall) {
        paintWall(painter, look.walls, rect, colours, random);
    }
}

QPixmap paintGround(QSize size, const Theme& theme) {
    QPixmap ground(size);
    QRadialGradient lamp(ground.rect().center(), std::max(size.width(), size.height()) * 0.62);
    lamp.setStops({{0.2, coloursFor(theme).surround}, {1, theme.window}});
    QPainter(&ground).fillRect(ground.rect(), lamp);
    return ground;
}

void paintCrate(QPainter& painter, CrateState state) {
    const Wood wood = woodFor(state);
    const QRectF whole(-0.42, -0.45, 0.84, 0.88);
    const QRectF lid(-0.42, -0.45, 0.84, 0.69);
    if (state == CrateState::Placed) {
        for (const double spread : {0.075, 0.05, 0.025}) {
            fillRounded(painter, whole.adjusted(-spread, -spread * 0.65, spread, spread * 0.9),
                        0.06 + spread, withAlpha(QColor(0xFFD25E), 0.26));
        }
    } else {
        fillRounded(painter, whole.adjusted(0.02, 0.1, 0.055, 0.055), 0.08, QColor(25, 10, 0, 75));
    }
    fillRounded(painter, whole, 0.06, wood.dark);
    painter.fillRect(QRectF(-0.31, 0.27, 0.62, 0.055), mix(wood.dark, wood.plank, 0.4));
    painter.fillRect(QRectF(-0.31, 0.345, 0.62, 0.055), mix(wood.dark, wood.plank, 0.28));
    fillRounded(painter, lid, 0.06, wood.light);

    const QRectF panel = lid.adjusted(0.1, 0.09, -0.1, -0.09);
    painter.fillRect(panel, wood.dark);
    constexpr int planks = 4;
    const double width = panel.width() / planks;
    for (int plank = 0; plank < planks; ++plank) {
        painter.fillRect(QRectF(panel.left() + plank * width + 0.008, panel.top() + 0.025,
                                width - 0.016, panel.height() - 0.03),
                         mix(wood.plank, wood.light, plank % 2 == 0 ? 0 : 0.18));
    }
    const QLineF brace(panel.bottomLeft(), panel.topRight());
    painter.setPen(QPen(withAlpha(wood.dark, 0.55), 0.1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(brace.pointAt(0.06), brace.pointAt(0.97)).translated(0, 0.022));
    painter.setPen(roundPen(wood.light, 0.1));
    painter.drawLine(brace);
    for (const QPointF& nail : QPolygonF(lid.adjusted(0.055, 0.05, -0.055, -0.05))) {
        fillCircle(painter, nail, 0.017, wood.dark);
    }

    if (state == CrateState::Placed) {
        paintBadge(painter, Glyph::Tick, QColor(0x1F8F4A));
    } else if (state == CrateState::Stuck) {
        paintBadge(painter, Glyph::Close, QColor(0xD03A34));
    }
}

} // namespace quartet::sokoban
