#include "games/snake/art/garden_art.h"

#include "common/core/random.h"

#include <QPainterPath>

namespace quartet::snake {
namespace {

struct GardenColours {
    QColor surround;
    QColor lawn;
    QColor lawnStripe;
    QColor blade;
    QColor hedgeShade;
    QColor hedge;
    QColor hedgeLight;
    QColor opening;
};

GardenColours coloursFor(const Theme& theme) {
    if (theme.isDark) {
        return {QColor(0x14241F), QColor(0x22402F), QColor(0x264734), QColor(0x33593F),
                QColor(0x0E2A1C), QColor(0x246B3E), QColor(0x3E8F52), QColor(0x7FC79A)};
    }
    return {QColor(0xE6EFD3), QColor(0xC9E6A0), QColor(0xD3ECAF), QColor(0xB0D685),
            QColor(0x2B6A3A), QColor(0x418F49), QColor(0x6DB662), QColor(0x4E8A4A)};
}

void paintSurround(QPainter& painter, QSize size, const GardenColours& colours,
                   const Theme& theme) {
    const QRectF all(QPointF(), size);
    QRadialGradient light(all.center(), std::max(all.width(), all.height()) * 0.62);
    light.setStops({{0.45, colours.surround}, {1, theme.window}});
    painter.fillRect(all, light);

    const double unit = std::min(all.width(), all.height()) / 60;
    Random random(3);
    for (int tuft = 0; tuft < 45 * size.width() / std::max(1, size.height()); ++tuft) {
        const PainterScope scope(painter);
        const double x = random.between(0, all.width());
        painter.translate(x, random.between(0, all.height()));
        painter.scale(3 * unit, 3 * unit);
        paintTuft(painter, {}, withAlpha(colours.blade, 0.55));
        if (random.chance(0.25)) {
            fillCircle(painter, {0, -0.25}, 0.07, withAlpha(colours.opening, 0.5));
        }
    }
}

void paintLawn(QPainter& painter, const GridLayout& layout, const GardenColours& colours) {
    layout.size.forEachCell([&](Cell cell) {
        painter.fillRect(layout.rectOf(cell),
                         (cell.x + cell.y) % 2 == 0 ? colours.lawn : colours.lawnStripe);
    });
    const PainterScope scope(painter);
    layout.useCellUnits(painter);
    Random random(1);
    layout.size.forEachCell([&](Cell cell) {
        if (random.chance(0.09)) {
            const double x = random.between(-0.2, 0.2);
            paintTuft(painter, toPoint(cell) + QPointF(x, random.between(0, 0.3)), colours.blade);
        }
    });
}

/// Evenly spaced around a rectangle, its corners included.
QList<QPointF> pointsAround(const QRectF& rect, double spacing) {
    const QPolygonF corners(rect);
    QList<QPointF> points;
    for (int side = 0; side < 4; ++side) {
        const QLineF edge(corners[side], corners[side + 1]);
        const int count = std::max(1, qRound(edge.length() / spacing));
        for (int index = 0; index < count; ++index) {
            points << edge.pointAt(static_cast<double>(index) / count);
        }
    }
    return points;
}

void paintHedge(QPainter& painter, const GridLayout& layout, double radius,
                const GardenColours& colours) {
    const double out = radius * 0.92;
    const QList<QPointF> bushes =
        pointsAround(QRectF(layout.rect()).adjusted(-out, -out, out, out), radius * 1.15);
    QPainterPath shadow;
    shadow.addRoundedRect(QRectF(layout.rect()).adjusted(-out, -out, out, out), 1, 1);
    painter.strokePath(shadow.translated(0, radius * 0.35),
                       roundPen(withAlpha(Qt::black, 0.16), radius * 2.1));
    for (const QPointF& bush : bushes) {
        fillCircle(painter, bush, radius, colours.hedgeShade);
    }
    Random random(2);
    const auto near = [&](QPointF centre, double reach) {
        const double x = random.between(-reach, reach);
        return centre + QPointF(x, random.between(-reach, reach) - 0.16) * radius;
    };
    for (const QPointF& bush : bushes) {
        const QPointF crown = near(bush, 0.08);
        fillCircle(painter, crown, radius * 0.78,
                   verticalGradient(crown.y() - radius, crown.y() + radius,
                                    {{0, mix(colours.hedge, colours.hedgeLight, 0.6)},
                                     {1, mix(colours.hedge, colours.hedgeShade, 0.35)}}));
        for (int leaf = 0; leaf < 3; ++leaf) {
            fillEllipse(painter, near(bush, 0.42), radius * 0.17, radius * 0.11,
                        leaf == 0 ? withAlpha(colours.hedgeShade, 0.5) : colours.hedgeLight);
        }
        if (random.chance(0.12)) {
            const QPointF blossom = near(bush, 0.3);
            fillCircle(painter, blossom, radius * 0.17, QColor(0xF4F1DE));
            fillCircle(painter, blossom, radius * 0.07, QColor(0xF2C14E));
        }
    }
}

/// The lawn fades out past the edge, and arrows point the way through.
void paintOpenEdges(QPainter& painter, const GridLayout& layout, double reach,
                    const GardenColours& colours) {
    const QRectF lawn = layout.rect();
    for (const Direction side : allDirections) {
        const PainterScope scope(painter);
        const bool isAcross = side == Direction::Up || side == Direction::Down;
        const double length = isAcross ? lawn.width() : lawn.height();
        painter.translate(lawn.center());
        painter.rotate(90 * static_cast<int>(side));
        painter.translate(-length / 2, -(isAcross ? lawn.height() : lawn.width()) / 2);
        painter.fillRect(QRectF(0, -2 * reach, length, 2 * reach),
                         verticalGradient(-2 * reach, 0,
                                          {{0, withAlpha(colours.lawn, 0)},
                                           {1, withAlpha(colours.lawn, 0.55)}}));
        painter.setPen(roundPen(withAlpha(colours.opening, 0.7), reach * 0.14));
        const int arrows = std::max(2, qRound(length / (reach * 7)));
        for (int arrow = 0; arrow < arrows; ++arrow) {
            const QPointF tip((arrow + 0.5) * length / arrows, -reach * 1.05);
            painter.drawPolyline(QPolygonF(
                {tip + QPointF(-0.4, 0.4) * reach, tip, tip + QPointF(0.4, 0.4) * reach}));
        }
    }
}

} // namespace

void paintTuft(QPainter& painter, QPointF root, const QColor& colour) {
    painter.setPen(roundPen(colour, 0.045));
    for (const double lean : {-1, 0, 1}) {
        painter.drawLine(root + QPointF(lean * 0.06, 0),
                         root + QPointF(lean * 0.13, std::abs(lean) * 0.05 - 0.2));
    }
}

QPixmap paintGarden(QSize size, const GridLayout& layout, Edges edges, const Theme& theme) {
    const GardenColours colours = coloursFor(theme);
    const double borderRadius = std::min(size.width(), size.height()) * 0.022;
    QPixmap garden(size);
    QPainter painter(&garden);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSurround(painter, size, colours, theme);
    paintLawn(painter, layout, colours);
    if (edges == Edges::Walls) {
        paintHedge(painter, layout, borderRadius, colours);
    } else {
        paintOpenEdges(painter, layout, borderRadius, colours);
    }
    return garden;
}

void paintApple(QPainter& painter) {
    fillEllipse(painter, {0, 0.39}, 0.32, 0.1, withAlpha(Qt::black, 0.22));

    QPainterPath fruit({0, -0.22});
    fruit.cubicTo(0.2, -0.38, 0.43, -0.24, 0.41, 0.04);
    fruit.cubicTo(0.39, 0.3, 0.18, 0.48, 0, 0.4);
    fruit.cubicTo(-0.18, 0.48, -0.39, 0.3, -0.41, 0.04);
    fruit.cubicTo(-0.43, -0.24, -0.2, -0.38, 0, -0.22);
    QRadialGradient skin({-0.12, -0.08}, 0.62);
    skin.setStops({{0, QColor(0xFF7A66)}, {0.55, QColor(0xEE3B36)}, {1, QColor(0xB71F2B)}});
    painter.fillPath(fruit, skin);

    QPainterPath stalk({0, -0.19});
    stalk.quadTo(0, -0.33, -0.07, -0.42);
    painter.strokePath(stalk, roundPen(QColor(0x8A5A33), 0.06));
    QPainterPath leaf({0.01, -0.3});
    leaf.quadTo(0.08, -0.52, 0.33, -0.46);
    leaf.quadTo(0.24, -0.24, 0.01, -0.3);
    painter.fillPath(leaf, QColor(0x5DBB46));

    QPainterPath shine({-0.28, 0.04});
    shine.quadTo(-0.29, -0.12, -0.17, -0.15);
    painter.strokePath(shine, roundPen(withAlpha(Qt::white, 0.75), 0.07));
}

} // namespace quartet::snake
