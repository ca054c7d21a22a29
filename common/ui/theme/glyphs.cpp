#include "common/ui/theme/glyphs.h"

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"

#include <QPainterPath>

namespace quartet {
namespace {

/// Glyphs are drawn on a square of this side.
constexpr double canvas = 24;

struct Shape {
    QPainterPath lines;
    QPainterPath solids;
};

Shape undoShape() {
    Shape shape;
    shape.lines.addPolygon(QPolygonF({{9, 4}, {4, 9}, {9, 14}}));
    shape.lines.moveTo(4, 9);
    shape.lines.arcTo(9, 9, 11, 11, 90, -180);
    shape.lines.lineTo(9, 20);
    return shape;
}

Shape trophyShape() {
    Shape shape;
    shape.solids.moveTo(7.5, 4);
    shape.solids.lineTo(16.5, 4);
    shape.solids.arcTo(7.5, 4.5, 9, 9, 0, -180);
    shape.solids.closeSubpath();
    for (const double side : {-1, 1}) {
        shape.lines.moveTo(12 + side * 5, 6);
        shape.lines.lineTo(12 + side * 9, 6);
        shape.lines.quadTo(12 + side * 9, 12, 12 + side * 4, 12);
    }
    shape.lines.addPolygon(QList<QPointF>{{12, 14}, {12, 19}});
    shape.lines.addPolygon(QList<QPointF>{{8, 20}, {16, 20}});
    return shape;
}

Shape mirrorShape(const QTransform& turn) {
    Shape shape;
    shape.solids.addPolygon(QPolygonF({{8.5, 6}, {8.5, 18}, {2.5, 18}, {8.5, 6}}));
    shape.lines.addPolygon(QPolygonF({{15, 5}, {15, 18}, {22, 18}, {15, 5}}));
    return {turn.map(shape.lines), turn.map(shape.solids)};
}

Shape shapeOf(Glyph glyph) {
    Shape shape;
    const auto line = [&](const QList<QPointF>& points) { shape.lines.addPolygon(points); };
    switch (glyph) {
    case Glyph::Back:
        line({{11, 5}, {4, 12}, {11, 19}});
        line({{4, 12}, {20, 12}});
        break;
    case Glyph::Lock:
        shape.solids.addRoundedRect(6, 11.5, 12, 8, 1, 1);
        shape.lines.moveTo(8, 11);
        shape.lines.arcTo(8, 3.5, 8, 8, 180, -180);
        shape.lines.lineTo(16, 11);
        break;
    case Glyph::Down:
        line({{6, 9}, {12, 15}, {18, 9}});
        break;
    case Glyph::Swap:
        line({{4, 8}, {20, 8}, {15.5, 3.5}});
        line({{20, 16}, {4, 16}, {8.5, 20.5}});
        break;
    case Glyph::List:
        for (const double y : {6, 12, 18}) {
            line({{4, y}, {4.5, y}});
            line({{9.5, y}, {20, y}});
        }
        break;
    case Glyph::Heart:
        shape.solids.moveTo(12, 19.5);
        shape.solids.cubicTo(-2, 10, 7, 1, 12, 8.5);
        shape.solids.cubicTo(17, 1, 26, 10, 12, 19.5);
        break;
    case Glyph::Play:
        shape.solids.addPolygon(QPolygonF({{7, 5}, {19, 12}, {7, 19}, {7, 5}}));
        break;
    case Glyph::Pause:
        shape.solids.addRect(6.5, 5, 2, 14);
        shape.solids.addRect(15.5, 5, 2, 14);
        break;
    case Glyph::Restart:
        shape.lines.arcMoveTo(4, 4, 16, 16, -15);
        shape.lines.arcTo(4, 4, 16, 16, -15, -315);
        line({{20, 3.5}, {19.6, 8.6}, {14.5, 8.4}});
        break;
    case Glyph::Undo:
        return undoShape();
    case Glyph::Redo:
        shape.lines = QTransform(-1, 0, 0, 1, canvas, 0).map(undoShape().lines);
        break;
    case Glyph::Grid:
        for (const QPointF corner : {QPointF(4, 4), {14, 4}, {4, 14}, {14, 14}}) {
            shape.lines.addRect({corner, QSizeF(6, 6)});
        }
        break;
    case Glyph::Tick:
        line({{5.5, 12.5}, {10, 17}, {18.5, 7.5}});
        break;
    case Glyph::Close:
        line({{6.5, 6.5}, {17.5, 17.5}});
        line({{17.5, 6.5}, {6.5, 17.5}});
        break;
    case Glyph::Robot:
        shape.lines.addRoundedRect(4, 8, 16, 12, 3, 3);
        line({{12, 8}, {12, 4}});
        shape.solids.addEllipse(QPointF(12, 3.5), 0.5, 0.5);
        line({{9, 13}, {9, 14.5}});
        line({{15, 13}, {15, 14.5}});
        break;
    case Glyph::Person:
        shape.lines.addEllipse(QPointF(12, 8), 4, 4);
        shape.lines.arcMoveTo(4.5, 15, 15, 12, 0);
        shape.lines.arcTo(4.5, 15, 15, 12, 0, 180);
        break;
    case Glyph::Film:
        shape.lines.addRoundedRect(2.5, 4.5, 19, 15, 3, 3);
        shape.solids.addPolygon(QPolygonF({{10.5, 10}, {14, 12}, {10.5, 14}, {10.5, 10}}));
        break;
    case Glyph::StepBack:
        shape.solids.addPolygon(QPolygonF({{18, 7}, {11, 12}, {18, 17}, {18, 7}}));
        line({{6, 6}, {6, 18}});
        break;
    case Glyph::StepForward:
        shape.solids.addPolygon(QPolygonF({{6, 7}, {13, 12}, {6, 17}, {6, 7}}));
        line({{18, 6}, {18, 18}});
        break;
    case Glyph::Plus:
        line({{12, 6}, {12, 18}});
        [[fallthrough]];
    case Glyph::Minus:
        line({{6, 12}, {18, 12}});
        break;

    case Glyph::Open:
        line({{3, 19}, {3, 5}, {9, 5}, {11.5, 8}, {21, 8}, {21, 19}, {3, 19}});
        break;
    case Glyph::Export:
        line({{4, 15}, {4, 20}, {20, 20}, {20, 15}});
        line({{12, 15}, {12, 4}});
        line({{7.5, 8.5}, {12, 4}, {16.5, 8.5}});
        break;
    case Glyph::Pencil:
        line({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}});
        line({{13.5, 6.5}, {17.5, 10.5}});
        break;
    case Glyph::Save:
        line({{4, 4}, {16, 4}, {20, 8}, {20, 20}, {4, 20}, {4, 4}});
        line({{8, 20}, {8, 13.5}, {16, 13.5}, {16, 20}});
        line({{8.5, 8.5}, {13, 8.5}});
        break;
    case Glyph::Copy:
        shape.lines.addRoundedRect(9, 9, 12, 12, 2, 2);
        line({{5, 15}, {3.5, 15}, {3.5, 3.5}, {15, 3.5}, {15, 5}});
        break;
    case Glyph::Paste:
        shape.lines.addRoundedRect(5, 5, 14, 16, 2, 2);
        shape.solids.addRect(9.5, 3.5, 5, 3);
        line({{9, 12}, {15, 12}});
        line({{9, 16}, {13, 16}});
        break;
    case Glyph::Resize:
        line({{14, 4}, {20, 4}, {20, 10}});
        line({{10, 20}, {4, 20}, {4, 14}});
        line({{20, 4}, {4, 20}});
        break;
    case Glyph::Trim:
        line({{7, 2.5}, {7, 17}, {21.5, 17}});
        line({{2.5, 7}, {17, 7}, {17, 21.5}});
        break;
    case Glyph::Mirror:
        return mirrorShape({});
    case Glyph::Flip:
        return mirrorShape({0, 1, 1, 0, 0, 0});
    case Glyph::Fit:
        line({{4, 9}, {4, 4}, {9, 4}});
        line({{15, 4}, {20, 4}, {20, 9}});
        line({{20, 15}, {20, 20}, {15, 20}});
        line({{9, 20}, {4, 20}, {4, 15}});
        break;
    case Glyph::Bulb:
        shape.lines.moveTo(9, 17);
        shape.lines.arcTo(5.5, 2.5, 13, 13, 232, -284);
        shape.lines.lineTo(15, 17);
        shape.lines.closeSubpath();
        line({{10, 21}, {14, 21}});
        break;
    case Glyph::Wand:
        line({{4, 20}, {11.5, 12.5}});
        shape.solids = starPath(4, 5, 1.2).translated(16.5, 7.5);
        shape.solids.addEllipse(QPointF(7, 6), 0.3, 0.3);
        shape.solids.addEllipse(QPointF(18, 17), 0.3, 0.3);
        break;
    case Glyph::Dice:
        shape.lines.addRoundedRect(3.5, 3.5, 17, 17, 4, 4);
        for (const double along : {8.3, 12.0, 15.7}) {
            shape.solids.addEllipse(QPointF(along, along), 0.3, 0.3);
        }
        break;
    case Glyph::Trophy:
        return trophyShape();
    case Glyph::Warning:
        line({{12, 3}, {22, 20.5}, {2, 20.5}, {12, 3}});
        line({{12, 10}, {12, 13.5}});
        line({{12, 17}, {12, 17.1}});
        break;
    }
    return shape;
}

} // namespace

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& rect, const QColor& colour) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / canvas, rect.height() / canvas);
    const Shape shape = shapeOf(glyph);
    const QPen pen = roundPen(colour, glyph == Glyph::Tick ? 3.4 : 2.2);
    painter.strokePath(shape.lines, pen);
    painter.fillPath(shape.solids, colour);
    painter.strokePath(shape.solids, pen);
}

void paintStars(QPainter& painter, const QRectF& rect, int earned, const Theme& theme) {
    const double side = rect.height();
    const double edge = std::max(1.0, side / 16);
    const QColor rim = theme.isDark ? theme.gold : theme.gold.darker(150);
    for (int index = 0; index < 3; ++index) {
        const QPainterPath star =
            starPath(5, side * 0.48, side * 0.23)
                .translated(rect.center() + QPointF((index - 1) * side * 1.06, side * 0.04));
        if (index < earned) {
            painter.fillPath(star, theme.gold);
        }
        painter.strokePath(star,
                           roundPen(index < earned ? rim : withAlpha(theme.secondary, 0.6), edge));
    }
}

QIcon glyphIcon(Glyph glyph, const QColor& colour) {
    QIcon icon;
    for (const int side : {16, 20, 32, 40, 64}) {
        const QPixmap sprite = paintSprite({side, side}, [&](QPainter& painter) {
            paintGlyph(painter, glyph, QRect(0, 0, side, side), colour);
        });
        icon.addPixmap(sprite);
    }
    return icon;
}

} // namespace quartet
