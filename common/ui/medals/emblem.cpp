#include "common/ui/medals/emblem.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"

#include <QPainterPath>

namespace quartet::emblems {
namespace {

constexpr QRectF unit{-0.5, -0.5, 1, 1};
constexpr QRgb ink = 0x2B1D05;

void gild(QPainter& painter, const QPainterPath& shape) {
    painter.strokePath(shape, roundPen(QColor(ink), 0.1));
    painter.fillPath(shape,
                     verticalGradient(-0.5, 0.5, {{0, QColor(0xFFEE9E)}, {1, QColor(0xF5AE1E)}}));
}

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

} // namespace

void star(QPainter& painter) {
    gild(painter, starPath(5, 0.5, 0.23));
}

void threeStars(QPainter& painter) {
    for (const int side : {-1, 1, 0}) {
        const PainterScope scope(painter);
        const double size = side == 0 ? 0.42 : 0.33;
        painter.translate(0.34 * side, side == 0 ? -0.06 : 0.07);
        painter.rotate(20 * side);
        painter.scale(size, size);
        star(painter);
    }
}

void crown(QPainter& painter) {
    gild(painter, polygon({{-0.38, 0.3},
                           {-0.48, -0.22},
                           {-0.21, 0.02},
                           {0, -0.34},
                           {0.21, 0.02},
                           {0.48, -0.22},
                           {0.38, 0.3}}));
    fillCircle(painter, {0, 0.12}, 0.08, QColor(0xE0402F));
}

void bolt(QPainter& painter) {
    gild(painter,
         polygon(
             {{0.14, -0.5}, {-0.3, 0.08}, {-0.03, 0.08}, {-0.14, 0.5}, {0.3, -0.1}, {0.03, -0.1}}));
}

void arrow(QPainter& painter) {
    gild(painter, polygon({{-0.45, -0.14},
                           {0, -0.14},
                           {0, -0.4},
                           {0.48, 0},
                           {0, 0.4},
                           {0, 0.14},
                           {-0.45, 0.14}}));
}

void rays(QPainter& painter) {
    QRadialGradient light({}, 0.5);
    light.setStops({{0, withAlpha(QColor(gold), 0.9)}, {1, withAlpha(QColor(gold), 0.15)}});
    painter.fillPath(starPath(12, 0.5, 0.2), light);
}

void calendar(QPainter& painter) {
    fillRounded(painter, {-0.46, -0.42, 0.92, 0.9}, 0.1, QColor(0xE0402F));
    fillRounded(painter, {-0.46, -0.2, 0.92, 0.68}, 0.1, QColor(ivory));
    painter.fillRect(QRectF(-0.46, -0.2, 0.92, 0.12), QColor(ivory));
    for (const double x : {-0.28, 0.2}) {
        fillRounded(painter, {x, -0.52, 0.08, 0.22}, 0.04, QColor(ivory));
    }
}

Paint glyph(Glyph glyph, QRgb colour) {
    return [=](QPainter& painter) { paintGlyph(painter, glyph, unit, QColor(colour)); };
}

Paint sign(const QString& text) {
    return [text](QPainter& painter) {
        QFont font = fontFor(TextStyle::Display);
        font.setPixelSize(100);
        QPainterPath letters;
        letters.addText({}, font, text);
        const QRectF bounds = letters.boundingRect();
        const double scale = 1 / std::max({1.0, bounds.width(), bounds.height()});
        gild(painter,
             QTransform::fromScale(scale, scale).map(letters.translated(-bounds.center())));
    };
}

Emblem ring(const QList<Paint>& parts, double radius, double size) {
    Emblem emblem;
    for (const Paint& part : parts) {
        const double share = static_cast<double>(emblem.size()) / static_cast<double>(parts.size());
        emblem.append({part, size, QTransform().rotate(360 * share).map(QPointF(0, -radius))});
    }
    return emblem;
}

QRect usePixels(QPainter& painter) {
    const QRect square = painter.transform().mapRect(unit).toRect();
    painter.resetTransform();
    return square;
}

} // namespace quartet::emblems
