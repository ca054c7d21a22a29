#pragma once

#include <QPainterPath>

class QColor;
class QPainter;

/// For curved shapes that are painted afresh in every frame, in large units such as cells. Qt cuts
/// a curve that is shorter than one unit into pieces a fraction of a pixel long, however straight
/// it is, so these hand it the curve in pixels.
namespace quartet {

QPainterPath circlePath(QPointF centre, double radius);

void fillCurve(QPainter& painter, const QPainterPath& path, const QColor& colour);

/// With round ends and corners. The painter must scale both axes alike.
void strokeCurve(QPainter& painter, const QPainterPath& path, double width, const QColor& colour);

} // namespace quartet
