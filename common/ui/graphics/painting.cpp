#include "common/ui/graphics/painting.h"

#include <QPainterPath>
#include <QtMath>

#include <numbers>

namespace quartet {

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * clamp01(share)); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()),
            blend(from.blue(), to.blue()), blend(from.alpha(), to.alpha())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(clamp01(alpha)));
    return colour;
}

QPen roundPen(const QBrush& brush, double width) {
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QLinearGradient verticalGradient(double top, double bottom, const QGradientStops& stops) {
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops(stops);
    return gradient;
}

void fillEllipse(QPainter& painter, QPointF centre, double radiusX, double radiusY,
                 const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radiusX, radiusY);
}

void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& brush) {
    fillEllipse(painter, centre, radius, radius, brush);
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect, radius, radius);
}

void strokeRounded(QPainter& painter, const QRectF& rect, double radius, const QPen& pen) {
    const double inset = pen.widthF() / 2;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius - inset,
                            radius - inset);
}

void fillGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    QRadialGradient glow(centre, radius);
    const double strength = colour.alphaF();
    glow.setStops({{0, colour},
                   {0.35, withAlpha(colour, strength * 0.55)},
                   {0.7, withAlpha(colour, strength * 0.14)},
                   {1, withAlpha(colour, 0)}});
    fillCircle(painter, centre, radius, glow);
}

QPainterPath starPath(int points, double outerRadius, double innerRadius) {
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = corner * std::numbers::pi / points;
        corners << QPointF(std::sin(angle), -std::cos(angle)) *
                       (corner % 2 == 0 ? outerRadius : innerRadius);
    }
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath heartPath(double radius) {
    QPainterPath heart({0, 0.95});
    heart.cubicTo(-0.3, 0.68, -1, 0.25, -1, -0.33);
    heart.cubicTo(-1, -0.98, -0.22, -1.1, 0, -0.48);
    heart.cubicTo(0.22, -1.1, 1, -0.98, 1, -0.33);
    heart.cubicTo(1, 0.25, 0.3, 0.68, 0, 0.95);
    return QTransform::fromScale(radius, radius).map(heart);
}

QSize useDevicePixels(QPainter& painter, QSize size) {
    const QTransform toDevice = painter.deviceTransform();
    const QRectF exact = toDevice.mapRect(QRectF(QPointF(), size));
    const QRect covered(exact.topLeft().toPoint(), exact.toAlignedRect().bottomRight());
    painter.setWorldTransform(
        QTransform::fromTranslate(covered.left(), covered.top()) * toDevice.inverted(), true);
    // A layout may squash a widget to nothing, and art needs a scale above zero.
    return covered.size().expandedTo({1, 1});
}

QPixmap paintSprite(QSize size, const std::function<void(QPainter&)>& paint) {
    QPixmap sprite(size.expandedTo({1, 1}));
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    return sprite;
}

QPixmap paintUnitSprite(int side, const std::function<void(QPainter&)>& paint) {
    return paintSprite({side, side}, [&](QPainter& painter) {
        painter.scale(side, side);
        painter.translate(0.5, 0.5);
        paint(painter);
    });
}

GridLayout GridLayout::fit(GridSize size, const QRect& area, double border, int largestCell) {
    const double room = std::min(area.width() / (size.width + 2 * border),
                                 area.height() / (size.height + 2 * border));
    const int cell = std::clamp(qFloor(room), 1, std::max(1, largestCell));
    const QSize spare = area.size() - QSize(size.width, size.height) * cell;
    return {area.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), cell, size};
}

Cell GridLayout::cellAt(QPointF point) const {
    const QPointF place = (point - origin) / cell;
    return {qFloor(place.x()), qFloor(place.y())};
}

void GridLayout::useCellUnits(QPainter& painter) const {
    painter.translate(origin);
    painter.scale(cell, cell);
    painter.translate(0.5, 0.5);
}

} // namespace quartet
