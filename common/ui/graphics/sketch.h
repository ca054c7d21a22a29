#pragma once

#include "common/ui/graphics/sprite.h"

#include <QPainterPath>

#include <vector>

namespace quartet {

/// A small picture that is different in every frame, made of antialiased shapes in plain colours.
///
/// QPainter takes several times as long over such a shape, and hands translucent ones to other
/// threads. The cost here goes with the rectangle round all the shapes, so keep them close.
class Sketch {
public:
    explicit Sketch(const QTransform& toPixels) : toPixels_(toPixels) {}

    /// Applies to the shapes that follow. It must scale both axes alike.
    QTransform& transform() { return toPixels_; }

    /// Shapes are filled by the winding rule.
    void fill(const QPolygonF& polygon, const QColor& colour);
    void fill(const QPainterPath& path, const QColor& colour) { fill(path, colour, colour); }
    /// Shaded from the shape's highest pixel to its lowest.
    void fill(const QPainterPath& path, const QColor& top, const QColor& bottom);
    void fillEllipse(QPointF centre, double radiusX, double radiusY, const QColor& colour);
    void fillCircle(QPointF centre, double radius, const QColor& colour) {
        fillEllipse(centre, radius, radius, colour);
    }
    void fillRounded(const QRectF& rect, double radius, const QColor& colour);

    /// All with round ends and corners.
    void stroke(const QPainterPath& path, double width, const QColor& colour);
    void strokeThrough(const QPolygonF& points, double width, const QColor& colour);
    /// Anticlockwise from the top of a circle, through `turns` of it.
    void strokeArc(QPointF centre, double radius, double turns, double width, const QColor& colour);

    Sprite render() const;

private:
    struct Shape {
        /// Closed loops, in pixels.
        QList<QPolygonF> outlines;
        QColor top;
        QColor bottom;
    };

    QTransform toPixels_;
    std::vector<Shape> shapes_;
};

/// Paints what `draw` sketches in the painter's own units.
void paintSketch(QPainter& painter, const std::function<void(Sketch&)>& draw);

} // namespace quartet
