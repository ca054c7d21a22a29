#include "games/snake/art/piece_art.h"

#include "common/ui/graphics/curves.h"
#include "common/ui/graphics/painting.h"

namespace quartet::snake {
namespace {

QColor lockColour(int mark) {
    constexpr std::array<QRgb, Layout::keyMarks> colours{0xFFC533, 0x5AA9FF, 0xFF6B6B, 0xD18BFF};
    return colours.at(static_cast<std::size_t>(mark));
}

/// A circle, a square, a triangle or a star.
QPainterPath emblemOf(int mark, double radius) {
    switch (mark) {
    case 0:
        return circlePath({}, radius);
    case 1:
        return QTransform().rotate(45).map(starPath(2, radius * 1.25, radius * 1.25));
    case 2:
        return starPath(3, radius * 1.3, radius * 0.65).translated(0, radius * 0.25);
    default:
        return starPath(5, radius * 1.3, radius * 0.65);
    }
}

} // namespace

void paintOutlined(QPainter& painter, const QPainterPath& path, const QBrush& fill,
                   const QColor& outline) {
    painter.strokePath(path, roundPen(outline, 0.08));
    painter.fillPath(path, fill);
}

void paintBerry(QPainter& painter) {
    fillEllipse(painter, {0, 0.27}, 0.2, 0.06, withAlpha(Qt::black, 0.2));
    fillEllipse(painter, {0.03, -0.22}, 0.13, 0.06, QColor(0x5DBB46));
    for (const QPointF drop : {QPointF(0, 0.12), {-0.11, -0.05}, {0.11, -0.05}}) {
        fillCircle(painter, drop, 0.15, QColor(0x8E1650));
        fillCircle(painter, drop, 0.12, QColor(0xF0478F));
        fillCircle(painter, drop - QPointF(0.04, 0.04), 0.035, withAlpha(Qt::white, 0.85));
    }
}

void paintMouse(QPainter& painter) {
    const QColor pink(0xF5A3B4);
    const QColor rim(0x4A4450);
    QPainterPath tail({-0.25, 0});
    tail.cubicTo(-0.5, 0, -0.32, 0.3, -0.46, 0.34);
    painter.strokePath(tail, roundPen(pink, 0.06));
    QPainterPath body({0.44, 0});
    body.cubicTo(0.2, -0.3, -0.34, -0.4, -0.34, 0);
    body.cubicTo(-0.34, 0.4, 0.2, 0.3, 0.44, 0);
    paintOutlined(painter, body, QColor(0xD9D4DC), rim);
    for (const double side : {-1, 1}) {
        paintOutlined(painter, circlePath({0.06, side * 0.24}, 0.11), pink, rim);
        fillCircle(painter, {0.25, side * 0.075}, 0.035, Qt::black);
    }
    fillCircle(painter, {0.44, 0}, 0.055, pink.darker(115));
}

void paintKey(QPainter& painter, int mark) {
    const QColor colour = lockColour(mark);
    fillCircle(painter, {}, 0.5, withAlpha(colour.darker(400), 0.55));
    QPainterPath blade;
    blade.addPolygon(QPolygonF({{-0.05, -0.05},
                                {0.43, -0.05},
                                {0.43, 0.22},
                                {0.32, 0.22},
                                {0.32, 0.06},
                                {0.24, 0.06},
                                {0.24, 0.17},
                                {0.14, 0.17},
                                {0.14, 0.06},
                                {-0.05, 0.06}}));
    paintOutlined(painter, blade, colour, colour.darker(260));
    paintOutlined(painter, emblemOf(mark, 0.2).translated(-0.2, 0), colour, colour.darker(260));
    fillCircle(painter, {-0.2, 0.01}, 0.06, colour.darker(260));
}

void paintGate(QPainter& painter, int mark) {
    const QColor colour = lockColour(mark);
    fillRounded(painter, {-0.5, -0.5, 1, 1}, 0.1, colour.darker(330));
    for (const double x : {-0.4, -0.08, 0.24}) {
        fillRounded(painter, {x, -0.44, 0.16, 0.88}, 0.06, colour.darker(125));
    }
    paintOutlined(painter, emblemOf(mark, 0.23), colour.lighter(115), colour.darker(330));
    fillCircle(painter, {0, 0.01}, 0.065, colour.darker(330));
}

void paintOpenGate(QPainter& painter, int mark) {
    painter.strokePath(emblemOf(mark, 0.16), roundPen(withAlpha(lockColour(mark), 0.4), 0.05));
}

void paintBurrow(QPainter& painter) {
    fillEllipse(painter, {0, 0.1}, 0.5, 0.4, QColor(0xB98350));
    fillEllipse(painter, {0, 0.08}, 0.38, 0.28, QColor(0x5A3A1E));
    fillEllipse(painter, {0, 0.13}, 0.33, 0.22, QColor(0x1B1109));
    painter.setPen(roundPen(QColor(0xF4F1DE), 0.06));
    painter.drawLine(QPointF(-0.02, 0.12), QPointF(-0.02, -0.45));
    QPainterPath flag;
    flag.addPolygon(QPolygonF({{0, -0.47}, {0.42, -0.3}, {0, -0.13}}));
    painter.fillPath(flag, QColor(0xFF5A4D));
}

void paintRoller(QPainter& painter, Roller::Turn turn) {
    const bool circles = turn == Roller::Turn::Right;
    const QColor colour(circles ? 0xC04CE8 : 0xFF7433);
    paintOutlined(painter, starPath(circles ? 6 : 10, 0.46, 0.27), colour, colour.darker(280));
    fillCircle(painter, {}, 0.23, colour.darker(190));
    painter.fillPath(starPath(circles ? 3 : 5, 0.15, 0.07), colour.lighter(150));
}

/// Twins have the same colour, and the same number of pips.
void paintPortal(QPainter& painter, int mark) {
    constexpr std::array<QRgb, Layout::portalMarks> colours{0x36D6F0, 0xFF9A3C, 0xF26BD8,
                                                            0xB5E84A, 0x8F8BFF, 0xFFE066};
    const QColor colour(colours.at(static_cast<std::size_t>(mark)));
    QRadialGradient depth({}, portalRadius);
    depth.setStops({{0.35, colour.darker(600)},
                    {0.72, colour.darker(150)},
                    {0.86, colour.lighter(135)},
                    {1, colour.darker(140)}});
    fillCircle(painter, {}, portalRadius, depth);
    const PainterScope scope(painter);
    for (int arm = 0; arm < 4; ++arm) {
        QPainterPath swirl({0.3, 0});
        swirl.quadTo(0.42, 0.24, 0.18, 0.5);
        painter.strokePath(swirl, roundPen(withAlpha(colour.lighter(150), 0.8), 0.05));
        painter.rotate(90);
    }
    for (int pip = 0; pip <= mark; ++pip) {
        fillCircle(painter, {0, mark == 0 ? 0 : -0.16}, mark < 3 ? 0.085 : 0.06, Qt::white);
        painter.rotate(360.0 / (mark + 1));
    }
}

void paintWayArrow(QPainter& painter, Direction way) {
    const PainterScope scope(painter);
    painter.rotate(90 * static_cast<int>(way));
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF({{-0.24, -0.85}, {0, -1.15}, {0.24, -0.85}}));
    arrow.closeSubpath();
    paintOutlined(painter, arrow, Qt::white, QColor(0x16202B));
}

} // namespace quartet::snake
