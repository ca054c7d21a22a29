#include "games/fish/art/fruit_art.h"

namespace quartet::fish {
namespace {

constexpr int sizeSteps = 12;
constexpr double haloRadius = 23;
constexpr double treatRadius = 17;

void paintStar(QPainter& painter) {
    const QPainterPath star = starPath(5, 10.4, 5);
    painter.strokePath(star, roundPen(withAlpha(QColor(0x0B3C9C), 0.6), 4));
    QRadialGradient light({0, -1}, 12);
    light.setStops({{0, Qt::white}, {0.45, 0xB8F0FF}, {1, 0x4DB4FF}});
    painter.setPen(roundPen(light, 2.4));
    painter.setBrush(light);
    painter.drawPath(star);
}

void paintMagnet(QPainter& painter) {
    painter.rotate(30);
    QPainterPath shoe({-6, -5});
    shoe.arcTo(QRectF(-6, -5, 12, 12), 180, 180);
    shoe.lineTo(6, -5);
    painter.strokePath(shoe, QPen(QColor(0xFF5468), 5.4, Qt::SolidLine, Qt::FlatCap));
    painter.fillRect(QRectF(-8.7, -9, 5.4, 4.4), Qt::white);
    painter.fillRect(QRectF(3.3, -9, 5.4, 4.4), Qt::white);
}

void paintHourglass(QPainter& painter) {
    QPainterPath glass({-6, -9});
    glass.cubicTo(-6, 1, 6, -1, 6, 9);
    glass.lineTo(-6, 9);
    glass.cubicTo(-6, -1, 6, 1, 6, -9);
    painter.fillPath(glass, verticalGradient(-9, 9,
                                             {{0.1, 0xE6F8FF},
                                              {0.25, 0xFFD95E},
                                              {0.5, 0xFFD95E},
                                              {0.6, 0xE6F8FF},
                                              {0.75, 0xFFD95E}}));
    painter.setPen(roundPen(QColor(Qt::white), 2.4));
    painter.drawLines({QLineF(-7, -9.5, 7, -9.5), QLineF(-7, 9.5, 7, 9.5)});
}

/// A treat comes in a dark bubble, which sets it apart from food.
void paintTreat(QPainter& painter, FruitKind kind) {
    QRadialGradient bubble({}, treatRadius);
    bubble.setStops({{0.6, withAlpha(0x1B2260, 0.85)}, {1, withAlpha(colourOf(kind), 0.85)}});
    painter.setPen(QPen(Qt::white, 1.4));
    painter.setBrush(bubble);
    painter.drawEllipse(squareOf(treatRadius));
    if (kind == FruitKind::Magnet) {
        paintMagnet(painter);
    } else if (kind == FruitKind::Hourglass) {
        paintHourglass(painter);
    } else {
        paintHeart(painter, 10);
    }
}

void paintPearl(QPainter& painter) {
    QRadialGradient lustre({-4, -4.5}, 19);
    lustre.setStops({{0.15, Qt::white}, {0.55, 0xF5DDF7}, {0.8, 0xB4A8E8}, {1, 0xC8F5FF}});
    fillCircle(painter, {}, 13, withAlpha(0x4A3A8A, 0.6));
    fillCircle(painter, {}, 12, lustre);
    painter.fillPath(starPath(4, 8, 1.6).translated(8, -8), Qt::white);
}

} // namespace

void paintBerry(QPainter& painter) {
    constexpr double radius = classic.reef.ripeDiameter / 2;
    QRadialGradient skin({-2.5, -3}, radius * 1.5);
    skin.setStops({{0, 0xFFE9A3}, {0.4, 0xFFA928}, {1, 0xE2570F}});
    fillCircle(painter, {}, radius + 0.7, withAlpha(QColor(0x8A2A08), 0.55));
    fillCircle(painter, {}, radius, skin);
    fillEllipse(painter, {-2.8, -3.4}, 2.5, 1.7, withAlpha(Qt::white, 0.9));
    QPainterPath leaf = curve({0.5, -7}, {1, -13.5}, {8, -12.5});
    leaf.quadTo(6.5, -6.5, 0.5, -7);
    painter.fillPath(leaf, QColor(0x8CE87A));
}

void paintPetal(QPainter& painter) {
    QPainterPath petal({0, 10});
    petal.cubicTo(-13, 9, -12, -5, -2.5, -14);
    petal.cubicTo(-4.5, -6, -3, 3, 0, 10);
    painter.setPen(roundPen(QColor(0x4A1248), 1));
    painter.setBrush(verticalGradient(-14, 10, {{0, 0xFFE3F2}, {0.5, 0xF57FB8}, {1, 0xB03A8C}}));
    painter.drawPath(petal);
}

void paintBud(QPainter& painter) {
    fillGlow(painter, {}, 22, withAlpha(0xFFB3DC, 0.55));
    fillEllipse(painter, {0, -0.5}, 7, 9, QColor(0xFFA928));
    for (const double side : {-1.0, 1.0}) {
        const PainterScope scope(painter);
        painter.scale(side, 1);
        painter.translate(1, 0);
        paintPetal(painter);
        painter.fillPath(curve({-2, 13}, {-12, 12}, {-12, 3}), QColor(0x8CE87A));
    }
}

QRgb colourOf(FruitKind kind) {
    constexpr std::array<QRgb, 6> colours{0xFFA640, 0x6FD8FF, 0xFFB3C0,
                                          0xFFE9A0, 0xFF8FB0, 0xF5E6FF};
    return colours.at(static_cast<std::size_t>(kind));
}

void paintFruit(Canvas& canvas, FruitKind kind, Point place, double size, double opacity) {
    const int step = qRound(size * sizeSteps);
    const double scale = static_cast<double>(step) / sizeSteps;
    const double halo = isTreat(kind) ? 2 * treatRadius : haloRadius;
    const auto paint = [=](QPainter& painter) {
        painter.scale(scale, scale);
        fillGlow(painter, {}, halo, withAlpha(colourOf(kind), 0.75));
        if (kind == FruitKind::Pearl) {
            paintPearl(painter);
        } else if (isTreat(kind)) {
            paintTreat(painter, kind);
        } else if (kind == FruitKind::Blue) {
            paintStar(painter);
        } else {
            paintBerry(painter);
        }
    };
    if (step > 0) {
        canvas.stamp({SpriteKey::Kind::Fruit, step, static_cast<unsigned>(kind)},
                     squareOf(halo * scale), place, opacity, paint);
    }
}

void paintBud(Canvas& canvas, Point place, double size, double opacity) {
    const int step = qRound(size * sizeSteps);
    const double scale = static_cast<double>(step) / sizeSteps;
    if (step > 0) {
        canvas.stamp({SpriteKey::Kind::Bud, step}, squareOf(20 * scale), place, opacity,
                     [scale](QPainter& painter) {
                         painter.scale(scale, scale);
                         paintBud(painter);
                     });
    }
}

} // namespace quartet::fish
