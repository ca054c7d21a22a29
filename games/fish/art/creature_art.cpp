#include "games/fish/art/creature_art.h"

#include "games/fish/art/canvas.h"

namespace quartet::fish {
namespace {

void fillTriangle(QPainter& painter, QPointF a, QPointF b, QPointF c, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawConvexPolygon(QPolygonF{a, b, c});
}

} // namespace

void paintGlaringEye(QPainter& painter, QPointF centre, double radius, const QColor& white) {
    fillCircle(painter, centre, radius, white);
    fillCircle(painter, centre + QPointF(0.25, 0.1) * radius, radius * 0.52, QColor(hazardInk));
    fillCircle(painter, centre + QPointF(0.42, -0.05) * radius, radius * 0.16, QColor(Qt::white));
    painter.setPen(roundPen(QColor(hazardInk), radius * 0.48));
    painter.drawLine(centre + QPointF(-0.95, -1.1) * radius, centre + QPointF(1.1, -0.4) * radius);
}

void paintTeeth(QPainter& painter, QPointF from, QPointF to, int teeth, double length) {
    const QPointF each = (to - from) / teeth;
    QPolygonF saw{from};
    for (int tooth = 0; tooth < teeth; ++tooth) {
        saw << from + each * (tooth + 0.5) + QPointF(0, tooth % 2 == 0 ? length : 0.7 * length)
            << from + each * (tooth + 1);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xF4FAFF));
    painter.drawPolygon(saw);
}

void paintJellyfish(QPainter& painter, double phase) {
    const double squeeze = std::sin(phase);
    const double half = 27 - 3.5 * squeeze;
    const double dome = 27 + 3 * squeeze;
    fillGlow(painter, {0, -2}, 46, withAlpha(0xF08CFF, 0.5));
    const auto strand = [&](double across, double length, double waviness) {
        QPolygonF line;
        for (int piece = 0; piece <= 16; ++piece) {
            const double down = piece / 16.0;
            line << QPointF(across * std::lerp(half, 19 + 4 * std::sin(phase - 2.5 * down), down) +
                                waviness * down * std::sin(7 * down - phase + 5 * across),
                            6 + length * down);
        }
        painter.drawPolyline(line);
        return line.last();
    };
    for (const double across : {-0.9, -0.55, 0.0, 0.55, 0.9}) {
        painter.setPen(roundPen(
            verticalGradient(6, 62, {{0, withAlpha(0xF9DBFF, 0.9)}, {1, withAlpha(0xB9A0FF, 0.5)}}),
            1.1));
        const QPointF tip = strand(across, 53 - 9 * std::abs(across), 4);
        painter.fillPath(starPath(4, 3.4, 1.1).translated(tip), QColor(0xFFF6B0));
    }
    painter.setPen(roundPen(
        verticalGradient(6, 48, {{0, withAlpha(0xFF8ADF, 0.95)}, {1, withAlpha(0xFF8ADF, 0.25)}}),
        4));
    strand(-0.28, 38, 6);
    strand(0.28, 41, 6);

    QPainterPath bell({-half, 7});
    bell.cubicTo(-half * 1.12, 7 - dome * 1.55, half * 1.12, 7 - dome * 1.55, half, 7);
    constexpr int frills = 6;
    for (int frill = 0; frill < frills; ++frill) {
        bell.quadTo(half * (1 - (2 * frill + 1.0) / frills), 15,
                    half * (1 - (2 * frill + 2.0) / frills), 7);
    }
    QRadialGradient jelly({0, 2}, 30);
    jelly.setStops({{0, withAlpha(0xFFE6FB, 0.95)},
                    {0.5, withAlpha(0xF07FE6, 0.8)},
                    {1, withAlpha(0x9A62F5, 0.75)}});
    painter.setPen(roundPen(withAlpha(0xFFE9FF, 0.95), 1.3));
    painter.setBrush(jelly);
    painter.drawPath(bell);
    painter.strokePath(curve({-half * 0.68, -7}, {-half * 0.55, -dome * 0.66}, {-3, -dome * 0.72}),
                       roundPen(withAlpha(Qt::white, 0.75), 2.4));
    QPolygonF bolt{{3, -14}, {-6, -1}, {-0.5, -1}, {-3, 8}, {6, -5}, {0.5, -5}};
    painter.setPen(roundPen(QColor(0x7A2BB8), 1.2));
    painter.setBrush(QColor(0x7A2BB8));
    painter.drawPolygon(bolt);
}

void paintPuffer(QPainter& painter, double phase) {
    const double radius = 25.5 + 1.2 * std::sin(phase);
    const double flap = 4 * std::sin(2 * phase);
    QPainterPath tail = curve({-22, 0}, {-33, -13 + flap}, {-42, -11 + flap});
    tail.quadTo(-38, flap, -42, 11 + flap);
    tail.quadTo(-33, 13 + flap, -22, 0);
    painter.fillPath(tail, withAlpha(0xB9C450, 0.9));
    constexpr int spines = 18;
    for (int spine = 0; spine < spines; ++spine) {
        const double angle = fullTurn * (spine + 0.5) / spines;
        fillTriangle(painter, toQt(polar(angle - 0.13, radius - 1)),
                     toQt(polar(angle + 0.13, radius - 1)),
                     toQt(polar(angle, radius + 10.5 + std::sin(phase))), QColor(0xFFF8E0));
    }
    painter.setPen(QPen(withAlpha(0x3B4416, 0.7), 1));
    painter.setBrush(verticalGradient(
        -radius, radius,
        {{0, 0x66782A}, {0.35, 0xB5C24A}, {0.56, 0xDEDF7A}, {0.66, 0xFBF6D8}, {1, 0xCFC9A8}}));
    painter.drawEllipse(squareOf(radius));
    for (const QPointF spot :
         {QPointF(-15, -9), QPointF(-7, -17), QPointF(3, -20), QPointF(-6, -8), QPointF(-19, 0)}) {
        fillCircle(painter, spot, 2.3, withAlpha(0x3B4416, 0.7));
    }
    for (const QPointF root : {QPointF(-12, 12), QPointF(-3, 17), QPointF(8, 17)}) {
        fillTriangle(painter, root - QPointF(2, 0), root + QPointF(2, 0), root * 1.32,
                     QColor(0x9C9668));
    }
    QPainterPath fin = curve({1, 3}, {-8, -4 + flap}, {-11, 2 + flap});
    fin.quadTo(-9, 10 + flap / 2, 1, 3);
    painter.fillPath(fin, QColor(0x8A9A32));
    paintGlaringEye(painter, {12, -6}, 6.6, Qt::white);
    fillEllipse(painter, {radius - 2, 6}, 4.2, 4.6, QColor(0xE8806A));
    fillEllipse(painter, {radius - 1.2, 6}, 1.8, 2.2, QColor(hazardInk));
}

void paintAngler(QPainter& painter, double phase) {
    constexpr QRgb lure = 0xD8FF7A;
    const double jaw = 3 * std::sin(phase);
    const QColor rim(0x8F86D9);
    QPainterPath fins = curve({-48, 2}, {-62, -14 + jaw}, {-73, -14 + jaw});
    fins.quadTo(-66, 2 + jaw, -73, 18 + jaw);
    fins.quadTo(-62, 18 + jaw, -48, 2);
    fins.addPolygon(
        {{-46, -10}, {-49, -27}, {-39, -20}, {-38, -35}, {-30, -25}, {-25, -38}, {-19, -22}});
    painter.setPen(roundPen(withAlpha(rim, 0.8), 1));
    painter.setBrush(QColor(0x2B2458));
    painter.drawPath(fins);
    fillTriangle(painter, {-22, 8}, {8, -8}, {13, 15 + jaw}, QColor(0x4A0C2C));
    QPainterPath body({9, -8});
    body.cubicTo(0, -34, -42, -32, -54, 2);
    body.cubicTo(-44, 32, 4, 40 + jaw, 15, 14 + jaw);
    body.quadTo(-8, 17, -20, 7);
    body.quadTo(-6, -4, 9, -8);
    QRadialGradient lit({16, -18}, 70);
    lit.setStops({{0, 0x8FA088}, {0.4, 0x453C7C}, {1, 0x1C1740}});
    painter.setPen(roundPen(rim, 1.3));
    painter.setBrush(lit);
    painter.drawPath(body);
    paintTeeth(painter, {-13, 2}, {9, -8}, 5, 9);
    paintTeeth(painter, {-11, 12.5}, {15, 15 + jaw}, 5, -11);
    paintGlaringEye(painter, {-12, -13}, 5.6, QColor(0xF2FFD0));
    for (int light = 0; light < 4; ++light) {
        fillCircle(painter, {-27.0 - 6 * light, 12.0 - 3 * light}, 1.3, QColor(lure));
    }
    const QPointF bait(21, -15 + jaw / 2);
    painter.strokePath(curve({-8, -24}, {16, -50}, bait), roundPen(rim, 1.6));
    fillGlow(painter, bait, 30, withAlpha(lure, 0.8));
    fillCircle(painter, bait, 5.5, mix(lure, Qt::white, 0.6));
}

void paintHunter(QPainter& painter, double wag, double jaw) {
    const QColor fin(0x4A5F80);
    QPainterPath fins = curve({-22, -19}, {-36, -42}, {-58, -47});
    fins.quadTo(-51, -30, -58, -14);
    fins.moveTo(-98, wag / 2 - 3);
    fins.quadTo(-112, wag - 28, -132, wag - 34);
    fins.quadTo(-114, wag, -126, wag + 24);
    fins.quadTo(-110, wag + 18, -98, wag / 2 + 4);
    painter.fillPath(fins, fin);
    fillTriangle(painter, {-10, 8}, {22, 1}, {15, 9 + jaw}, QColor(0x5C0F28));
    QPainterPath body({32, -4});
    body.cubicTo(14, -27, -52, -32, -104, wag / 2 - 3);
    body.lineTo(-104, wag / 2 + 4);
    body.cubicTo(-60, 22, -4, 31 + jaw / 2, 18, 10 + jaw);
    body.lineTo(-8, 8);
    body.quadTo(30, 4, 32, -4);
    painter.fillPath(
        body,
        verticalGradient(
            -23, 23,
            {{0, 0xA9C0DC}, {0.1, 0x5A7296}, {0.5, 0x7C95B5}, {0.6, 0xE9F0F7}, {1, 0xB4C2D6}}));
    paintTeeth(painter, {-4, 7}, {23, 2.5}, 6, 5.5);
    paintTeeth(painter, {0, 9 + jaw / 3}, {17, 10.5 + jaw}, 4, -4.5);
    QPainterPath near = curve({-26, 9}, {-36, 32}, {-58, 38});
    near.quadTo(-48, 22, -47, 9);
    for (const double x : {-17, -23, -29}) {
        near.moveTo(x, -10);
        near.quadTo(x - 6, -3, x - 1, 4);
        near.quadTo(x - 2.5, -3, x, -10);
    }
    painter.fillPath(near, fin);
    paintGlaringEye(painter, {6, -8}, 4.8, QColor(0xFFE98A));
}

} // namespace quartet::fish
