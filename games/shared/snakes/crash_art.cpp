#include "games/shared/snakes/crash_art.h"

#include "common/ui/graphics/curves.h"
#include "common/ui/graphics/painting.h"

namespace quartet {

void paintCrash(QPainter& painter, Cell cell, Direction heading, double seconds) {
    const QPointF centre = toPoint(cell) + toPoint(offset(heading)) * 0.85;
    for (const double delay : {0.05, 0.3}) {
        if (const double spread = (seconds - delay) / 0.7; spread > 0 && spread < 1) {
            const double radius = 0.4 + 2.2 * easeOut(spread);
            strokeCurve(painter, circlePath(centre, radius), 0.14,
                        withAlpha(QColor(0xFF8A4D), 1 - spread));
        }
    }
    const double size = easeOutBack((seconds - 0.05) / 0.2);
    const QPainterPath star = starPath(8, 0.46 * size, 0.24 * size).translated(centre);
    painter.fillPath(star, QColor(0xFFD54D));
    painter.strokePath(star, roundPen(QColor(0xC2451E), 0.05));
}

} // namespace quartet
