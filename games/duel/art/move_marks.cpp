#include "games/duel/art/move_marks.h"

#include "common/ui/graphics/curves.h"
#include "common/ui/graphics/painting.h"

namespace quartet::duel {
namespace {

constexpr QRgb ink = 0x16202B;

QPainterPath arrowPath(QPointF centre, Direction way, double size) {
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF({{-1, 0.5}, {0, -0.5}, {1, 0.5}}));
    return QTransform()
        .translate(centre.x(), centre.y())
        .rotate(90 * static_cast<int>(way))
        .scale(size, size)
        .map(arrow);
}

/// With a dark edge, to show on stone and skin alike.
void strokeMark(QPainter& painter, const QPainterPath& path, double width, const QColor& colour) {
    strokeCurve(painter, path, width + 0.07, QColor(ink));
    strokeCurve(painter, path, width, colour);
}

} // namespace

void paintDeadlyMoves(QPainter& painter, const Game& game, Side side) {
    const Cell head = game.snake(side).body.front();
    for (const Direction way : allDirections) {
        const QPointF centre = toPoint(head) + toPoint(offset(way)) * 0.85;
        if (!game.obstacle(side, way)) {
            fillCurve(painter, circlePath(centre, 0.11), QColor(ink));
            fillCurve(painter, circlePath(centre, 0.075), Qt::white);
        } else if (!game.reverses(side, way)) {
            QPainterPath cross;
            for (const QPointF arm : {QPointF(0.13, 0.13), QPointF(0.13, -0.13)}) {
                cross.moveTo(centre - arm);
                cross.lineTo(centre + arm);
            }
            strokeMark(painter, cross, 0.08, QColor(0xFFB02E));
        }
    }
}

void paintTailMarks(QPainter& painter, const Game& game) {
    for (const Side side : bothSides) {
        const std::deque<Cell>& body = game.snake(side).body;
        if (body.size() < 2) {
            continue;
        }
        const Cell tail = body.back();
        const Direction way = wayBetween(tail, body[body.size() - 2]);
        QPainterPath mark = arrowPath(toPoint(tail), way, 0.14);
        if (game.tailsStay()) {
            mark = {};
            for (const double x : {-0.08, 0.08}) {
                mark.moveTo(toPoint(tail) + QPointF(x, -0.11));
                mark.lineTo(toPoint(tail) + QPointF(x, 0.11));
            }
        }
        strokeMark(painter, mark, 0.07, game.tailsStay() ? QColor(0xFFB02E) : QColor(Qt::white));
    }
}

void paintMoveArrow(QPainter& painter, Cell head, Direction way, const QColor& colour) {
    strokeMark(painter, arrowPath(toPoint(head + way), way, 0.27), 0.17, colour);
}

void paintAdvice(QPainter& painter, Cell head, Direction way) {
    const QColor green(0x3DDC84);
    strokeMark(painter, circlePath(toPoint(head + way), 0.44), 0.06, green);
    paintMoveArrow(painter, head, way, green);
}

} // namespace quartet::duel
