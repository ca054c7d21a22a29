#include "app/desktop/today/game_mark.h"

#include "common/ui/graphics/painting.h"

namespace quartet {

void GameMark::paint(QPainter& painter, QPointF centre, double radius) const {
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(roundPen(colour.darker(135), 0.22));
    painter.setBrush(colour);
    switch (place % 4) {
    case 0:
        painter.drawEllipse(QPointF(), 0.9, 0.9);
        break;
    case 1:
        painter.drawPolygon(QPolygonF{{0, -1.1}, {0.9, 0}, {0, 1.1}, {-0.9, 0}});
        break;
    case 2:
        painter.drawPolygon(QPolygonF{{0, -0.9}, {0.95, 0.82}, {-0.95, 0.82}});
        break;
    default:
        painter.drawRect(QRectF(-0.8, -0.8, 1.6, 1.6));
    }
}

} // namespace quartet
