#include "games/fish/art/gift_art.h"

#include "games/fish/art/fruit_art.h"

namespace quartet::fish {
namespace {

constexpr double symbolRadius = 30;
constexpr QRgb ink = 0x1A1830;

QLinearGradient shaded(QRgb top, QRgb foot) {
    return verticalGradient(-24, 24, {{0, top}, {1, foot}});
}

void paintShape(QPainter& painter, const QPainterPath& shape, QRgb top, QRgb foot) {
    painter.setPen(roundPen(QColor(Qt::white), 1.8));
    painter.setBrush(shaded(top, foot));
    painter.drawPath(shape);
}

/// A plain fish in gold, whose body is twice `half` high, with its mouth open by `gape` degrees.
void paintToyFish(QPainter& painter, QPointF middle, double half, double gape) {
    const QRectF round(-17, -half, 34, 2 * half);
    QPainterPath body({gape > 0 ? 2.0 : 17.0, 0});
    body.arcTo(round, gape / 2, 360 - gape);
    body.closeSubpath();
    QPainterPath tail = curve({-13, 0}, {-20, -11}, {-28, -11});
    tail.quadTo(-23, 0, -28, 11);
    tail.quadTo(-20, 11, -13, 0);
    paintShape(painter, tail.translated(middle), 0xFFB844, 0xFF6F35);
    paintShape(painter, body.translated(middle), 0xFFD76A, 0xFF7A35);
    const QPointF eye = middle + (gape > 0 ? QPointF(-1, -9) : QPointF(8, -half / 3));
    fillCircle(painter, eye, 3.8, QColor(Qt::white));
    fillCircle(painter, eye + QPointF(0.6, 0), 2.4, QColor(ink));
}

void paintSwiftFins(QPainter& painter) {
    painter.setPen(roundPen(QColor(0xBFF4FF), 2.8));
    painter.drawLines({QLineF(-20, -17, 4, -17), QLineF(-30, 0, -22, 0), QLineF(-20, 17, 4, 17)});
    paintToyFish(painter, {11, 0}, 10, 0);
}

void paintBigBelly(QPainter& painter) {
    painter.scale(1.12, 1.12);
    paintToyFish(painter, {5, 0}, 20, 0);
    for (const QPointF fruit : {QPointF(-3, 7), QPointF(5, 12), QPointF(13, 7)}) {
        fillCircle(painter, fruit, 4.6, QColor(Qt::white));
        fillCircle(painter, fruit, 3.4, QColor(0xE03C00));
    }
}

void paintQuickDash(QPainter& painter) {
    for (const double x : {-11.0, 10.0}) {
        QPainterPath chevron;
        chevron.addPolygon({{-13, -19}, {0, -19}, {16, 0}, {0, 19}, {-13, 19}, {3, 0}, {-13, -19}});
        paintShape(painter, chevron.translated(x, 0), 0xD5FFE8, 0x2FD69A);
    }
}

void paintWideMouth(QPainter& painter) {
    paintToyFish(painter, {-1, 0}, 18, 85);
    painter.translate(22, 1);
    painter.scale(0.8, 0.8);
    paintBerry(painter);
}

/// A clock, with the baby's ring for a rim.
void paintPatience(QPainter& painter) {
    QPainterPath face;
    face.addEllipse(squareOf(24));
    paintShape(painter, face, 0xB8FFD0, 0x3FC47E);
    fillCircle(painter, {}, 18, QColor(0xFFF8E8));
    painter.setPen(roundPen(QColor(ink), 3.2));
    painter.drawPolyline(QPolygonF{{0, -12}, {0, 0}, {8, 5}});
}

void paintExtraHeart(QPainter& painter) {
    paintHeart(painter, 25);
    painter.setPen(roundPen(QColor(Qt::white), 4.5));
    painter.drawLines({QLineF(-8, 1, 8, 1), QLineF(0, -7, 0, 9)});
}

void paintLuckyStars(QPainter& painter) {
    for (const auto& [middle, radius] :
         {std::pair(QPointF(-7, 6), 19.0), {{16, -13}, 11.0}, {{20, 14}, 7.0}}) {
        paintShape(painter, starPath(5, radius, radius / 2).translated(middle), 0xE4FAFF, 0x3FA4FF);
    }
}

void paintStrongWaves(QPainter& painter) {
    fillCircle(painter, {}, 4.5, QColor(Qt::white));
    painter.setBrush(Qt::NoBrush);
    for (int ring = 0; ring < 3; ++ring) {
        painter.setPen(QPen(mix(Qt::white, 0x3FD8FF, 0.4 * ring + 0.2), 4 - 0.7 * ring));
        painter.drawEllipse(squareOf(11 + 7.5 * ring));
    }
}

/// A shield of scales.
void paintThickSkin(QPainter& painter) {
    QPainterPath shield = curve({0, -26}, {10, -18}, {22, -19});
    shield.cubicTo(24, 6, 14, 20, 0, 27);
    shield.cubicTo(-14, 20, -24, 6, -22, -19);
    shield.quadTo(-10, -18, 0, -26);
    paintShape(painter, shield, 0xC9B3FF, 0x6A48D9);
    for (const QPointF scale : {QPointF(-11, -10), QPointF(0, -10), QPointF(11, -10),
                                QPointF(-5.5, 0), QPointF(5.5, 0), QPointF(0, 10)}) {
        painter.strokePath(curve({-5, 0}, {0, 10}, {5, 0}).translated(scale),
                           roundPen(QColor(Qt::white), 1.8));
    }
}

void paintBubble(QPainter& painter, Gift gift) {
    constexpr double radius = Bubble::radius;
    fillGlow(painter, {}, 1.5 * radius, withAlpha(0xCFF7FF, 0.6));
    QRadialGradient inside({}, radius);
    inside.setStops({{0.5, withAlpha(0x16205A, 0.88)},
                     {0.85, withAlpha(0x3A4FB0, 0.75)},
                     {1, withAlpha(0xBFEFFF, 0.8)}});
    QConicalGradient film({}, 40);
    film.setStops(
        {{0, Qt::white}, {0.3, 0x9FF5E8}, {0.55, 0xFFB3EE}, {0.8, 0xFFEFA8}, {1, Qt::white}});
    painter.setPen(QPen(film, 2));
    painter.setBrush(inside);
    painter.drawEllipse(squareOf(radius));
    painter.setPen(roundPen(withAlpha(Qt::white, 0.85), 3.4));
    painter.drawArc(squareOf(radius * 0.85), 108 * 16, 34 * 16);
    paintGift(painter, gift, 0.64 * radius);
}

} // namespace

void paintGift(QPainter& painter, Gift gift, double radius) {
    constexpr std::array<void (*)(QPainter&), allGifts.size()> symbols{
        paintSwiftFins,  paintBigBelly,   paintQuickDash,   paintWideMouth, paintPatience,
        paintExtraHeart, paintLuckyStars, paintStrongWaves, paintThickSkin};
    const PainterScope scope(painter);
    painter.scale(radius / symbolRadius, radius / symbolRadius);
    symbols.at(static_cast<std::size_t>(gift))(painter);
}

void paintOffer(Canvas& canvas, const Offer& offer, bool reducedMotion) {
    const double arrival = easeOut(offer.age / Offer::arrivingSeconds);
    for (const Bubble& bubble : offer.bubbles) {
        const Point place = bubble.position + Point{0, reducedMotion ? 0 : 120 * (1 - arrival)};
        canvas.stamp({SpriteKey::Kind::Gift, static_cast<int>(bubble.gift)},
                     squareOf(1.4 * Bubble::radius), place, arrival * (bubble.isBlocked ? 0.55 : 1),
                     [&](QPainter& painter) { paintBubble(painter, bubble.gift); });
        canvas.arc(place, Bubble::radius + 6, bubble.taking, 7, QColor(gold));
    }
}

} // namespace quartet::fish
