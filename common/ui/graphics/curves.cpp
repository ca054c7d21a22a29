#include "common/ui/graphics/curves.h"

#include "common/ui/graphics/painting.h"

#include <cmath>

namespace quartet {

QPainterPath circlePath(QPointF centre, double radius) {
    QPainterPath circle;
    circle.addEllipse(centre, radius, radius);
    return circle;
}

void fillCurve(QPainter& painter, const QPainterPath& path, const QColor& colour) {
    const QTransform toPixels = painter.deviceTransform();
    const PainterScope scope(painter);
    painter.setWorldTransform(toPixels.inverted(), true);
    painter.fillPath(toPixels.map(path), colour);
}

void strokeCurve(QPainter& painter, const QPainterPath& path, double width, const QColor& colour) {
    const QTransform toPixels = painter.deviceTransform();
    const double scale = std::sqrt(std::abs(toPixels.determinant()));
    const PainterScope scope(painter);
    painter.setWorldTransform(toPixels.inverted(), true);
    painter.strokePath(toPixels.map(path), roundPen(colour, width * scale));
}

} // namespace quartet
