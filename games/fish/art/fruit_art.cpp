#include "games/fish/art/fruit_art.h"

namespace quartet::fish {
namespace {

constexpr int sizeSteps = 12;
constexpr double haloRadius = 23;
constexpr double giftRadius = 17;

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

/// A gift comes in a pearl, which sets it apart from food.
void paintGift(QPainter& painter, FruitKind kind) {
    QRadialGradient pearl({}, giftRadius);
    pearl.setStops({{0.6, withAlpha(0x1B2260, 0.85)}, {1, withAlpha(colourOf(kind), 0.85)}});
    painter.setPen(QPen(Qt::white, 1.4));
    painter.setBrush(pearl);
    painter.drawEllipse(squareOf(giftRadius));
    if (kind == FruitKind::Magnet) {
        paintMagnet(painter);
    } else if (kind == FruitKind::Hourglass) {
        paintHourglass(painter);
    } else {
        paintHeart(painter, 10);
    }
}

} // namespace

QRgb colourOf(FruitKind kind) {
    constexpr std::array<QRgb, 5> colours{0xFFA640, 0x6FD8FF, 0xFFB3C0, 0xFFE9A0, 0xFF8FB0};
    return colours.at(static_cast<std::size_t>(kind));
}

void paintFruit(Canvas& canvas, FruitKind kind, Point place, double size, double opacity) {
    const int step = qRound(size * sizeSteps);
    const double scale = static_cast<double>(step) / sizeSteps;
    const double halo = isTreat(kind) ? 2 * giftRadius : haloRadius;
    const auto paint = [=](QPainter& painter) {
        painter.scale(scale, scale);
        fillGlow(painter, {}, halo, withAlpha(colourOf(kind), 0.75));
        if (isTreat(kind)) {
            paintGift(painter, kind);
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

} // namespace quartet::fish
