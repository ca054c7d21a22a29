#include "common/ui/graphics/curves.h"

#include "common/ui/graphics/sprite.h"

#include <cmath>

namespace quartet {
namespace {

/// In pixels.
constexpr double largestCopiedArea = 600 * 600;

/// Qt hands a shape that has to be blended to other threads, which costs more than filling a small
/// one. Neither writing it into a clear picture nor copying that is handed on.
void fillPixels(QPainter& painter, const QPainterPath& pixels, const QColor& colour) {
    const PainterScope scope(painter);
    painter.setWorldTransform(painter.deviceTransform().inverted(), true);
    const QRectF bounds = pixels.controlPointRect();
    const bool isOpaque = colour.alpha() == 255 && painter.opacity() == 1;
    if (isOpaque || bounds.width() * bounds.height() > largestCopiedArea) {
        painter.fillPath(pixels, colour);
        return;
    }
    Sprite::within(bounds, [&](QPainter& clear) {
        clear.setCompositionMode(QPainter::CompositionMode_Source);
        clear.fillPath(pixels, colour);
    }).copyTo(painter, {});
}

} // namespace

QPainterPath circlePath(QPointF centre, double radius) {
    QPainterPath circle;
    circle.addEllipse(centre, radius, radius);
    return circle;
}

void fillCurve(QPainter& painter, const QPainterPath& path, const QColor& colour) {
    fillPixels(painter, painter.deviceTransform().map(path), colour);
}

void strokeCurve(QPainter& painter, const QPainterPath& path, double width, const QColor& colour) {
    const QTransform toPixels = painter.deviceTransform();
    const double scale = std::sqrt(std::abs(toPixels.determinant()));
    const QPainterPathStroker stroker(roundPen(colour, width * scale));
    fillPixels(painter, stroker.createStroke(toPixels.map(path)), colour);
}

} // namespace quartet
