#include "games/fish/art/deep_creature_art.h"

#include "games/fish/art/canvas.h"
#include "games/fish/art/coral_art.h"
#include "games/fish/art/creature_art.h"

namespace quartet::fish {
namespace {

constexpr double morayHalf = 17;
constexpr QRgb moraySpot = 0x3A2A5C;

QLinearGradient moraySkin() {
    return verticalGradient(-morayHalf, morayHalf,
                            {{0, 0xC98F1E}, {0.35, 0xF2C53D}, {0.75, 0xF9E48A}, {1, 0xD9B45A}});
}

void paintShutEye(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    painter.strokePath(curve(centre - QPointF(radius, 0), centre + QPointF(0, 1.3 * radius),
                             centre + QPointF(radius, 0)),
                       roundPen(colour, radius / 2.3));
}

/// A ribbed fan whose wavy lip lies along y = 0. It rises for a positive height.
void paintShell(QPainter& painter, double height, const QColor& lit, const QColor& shade) {
    constexpr int ribs = 7;
    constexpr double half = 31;
    const auto lipAt = [](double rib) { return QPointF(half * (2 * rib / ribs - 1), 0); };
    QPainterPath shell({half, 0});
    shell.cubicTo(half, -1.33 * height, -half, -1.33 * height, -half, 0);
    for (int rib = 0; rib < ribs; ++rib) {
        shell.quadTo(lipAt(rib + 0.5) + QPointF(0, 6), lipAt(rib + 1));
    }
    painter.setPen(roundPen(shade.darker(170), 1.2));
    painter.setBrush(verticalGradient(-height, 0, {{0, shade}, {1, lit}}));
    painter.drawPath(shell);
    for (int rib = 1; rib < ribs; ++rib) {
        const QPointF lip = lipAt(rib);
        painter.strokePath(
            curve(lip, {lip.x() * 0.9, -0.65 * height}, {lip.x() / 4, -0.95 * height}),
            roundPen(withAlpha(shade.darker(140), 0.5), 1.1));
    }
}

} // namespace

void paintMoonJelly(QPainter& painter, double phase) {
    const double half = 19 - 2.2 * std::sin(phase);
    const double dome = 22 + 2.5 * std::sin(phase);
    fillGlow(painter, {}, 32, withAlpha(0x9FD8FF, 0.5));
    constexpr int hairs = 9;
    for (int hair = 0; hair < hairs; ++hair) {
        const double across = 1.8 * hair / (hairs - 1) - 0.9;
        const QPointF tip(across * (17 + 4 * std::sin(phase - 2)), 22 + 4 * (hair % 2));
        painter.strokePath(
            curve({across * half, 8}, {across * half + 3 * std::sin(phase + hair), 16}, tip),
            roundPen(withAlpha(0xDDF1FF, 0.75), 0.9));
        if (hair % 2 == 1) {
            painter.fillPath(starPath(4, 3, 1).translated(tip), QColor(0xFFF6B0));
        }
    }
    QPainterPath bell({-half, 7});
    bell.cubicTo(-half * 1.05, 7 - dome * 1.35, half * 1.05, 7 - dome * 1.35, half, 7);
    bell.quadTo(0, 15, -half, 7);
    // A dark edge sets it off from sunlit water.
    painter.strokePath(bell, roundPen(withAlpha(0x2A2478, 0.6), 4));
    QRadialGradient jelly({0, -1}, 21);
    jelly.setStops({{0, withAlpha(0xF4FBFF, 0.9)},
                    {0.6, withAlpha(0xA5CEFF, 0.75)},
                    {1, withAlpha(0x7C8CFF, 0.8)}});
    painter.setPen(roundPen(QColor(0xF0FAFF), 1.3));
    painter.setBrush(jelly);
    painter.drawPath(bell);
    // The four rings by which it is known.
    painter.setPen(QPen(QColor(0xD23FB4), 1.7));
    painter.setBrush(Qt::NoBrush);
    for (const QPointF ring :
         {QPointF(-7, -1.5), QPointF(7, -1.5), QPointF(0, -6.5), QPointF(0, 3.5)}) {
        painter.drawEllipse(ring, 3.4, 2.6);
    }
    painter.strokePath(curve({-half * 0.72, -3}, {-half * 0.6, -dome * 0.5}, {-4, -dome * 0.56}),
                       roundPen(withAlpha(Qt::white, 0.9), 1.8));
}

void paintCrab(QPainter& painter, double phase) {
    const QColor shell(0xF0483C);
    const QColor dark(0x8A1830);
    for (const double side : {-1.0, 1.0}) {
        const PainterScope scope(painter);
        painter.scale(side, 1);
        for (int leg = 0; leg < 3; ++leg) {
            const double lift = 2.5 * side * std::sin(phase + 2.1 * leg);
            painter.strokePath(curve({10, 2.0 + 2 * leg}, {29.0 - 4 * leg, lift + 5 * leg - 1},
                                     {26.0 - 6 * leg, 13 + lift + 3 * leg}),
                               roundPen(mix(shell, dark, 0.3), 3));
        }
        painter.strokePath(curve({12, -2}, {23, -3}, {22, -13}), roundPen(shell, 3.6));
        painter.strokePath(curve({4, -6}, {5, -10}, {5.5, -13}), roundPen(shell, 2.6));
        fillCircle(painter, {5.5, -14.5}, 4.3, QColor(Qt::white));
        fillCircle(painter, {5.2, -15.3}, 2.2, QColor(hazardInk));
        painter.translate(21.5, -18 + side * std::sin(phase));
        painter.setPen(roundPen(dark, 1));
        painter.setBrush(verticalGradient(-9, 8, {{0, 0xFFA184}, {1, shell}}));
        const double gap = 24 + 16 * side * std::sin(phase);
        painter.drawPie(QRectF(-7, -9, 14, 17), qRound((102 + gap) * 16),
                        qRound((360 - 2 * gap) * 16));
    }
    painter.setPen(roundPen(dark, 1));
    painter.setBrush(verticalGradient(-10, 12, {{0, 0xFF8C6B}, {0.5, shell}, {1, 0xC22A3A}}));
    painter.drawEllipse(QPointF(0, 1), 16.5, 11);
    painter.strokePath(curve({-5, 3}, {1, 8}, {6, 1.5}), roundPen(dark, 1.5));
    for (const QPointF spot : {QPointF(-10, -2), QPointF(-6, -5), QPointF(9, -4)}) {
        fillCircle(painter, spot, 1.2, withAlpha(Qt::white, 0.55));
    }
}

/// It swims with its mantle first.
void paintSquid(QPainter& painter, double phase) {
    const double half = 13 + 1.3 * std::sin(phase);
    const QColor skin(0xFF8FA3);
    const QColor dark(0xB03A78);
    fillGlow(painter, {}, 38, withAlpha(skin, 0.3));
    for (const double arm : {-0.45, 0.45, -1.0, 1.0, -0.15, 0.2}) {
        const bool isLong = std::abs(std::abs(arm) - 0.45) < 0.01;
        const QPointF tip(isLong ? -62 : -46, arm * (15 + 6 * std::sin(phase - 1.5)));
        const QPointF bend(-32, arm * 13 + 5 * std::sin(phase + 4 * arm));
        QPainterPath limb = curve({-14, arm * 7 - 3}, bend - QPointF(0, 2), tip);
        limb.quadTo(bend + QPointF(0, 2), {-14, arm * 7 + 3});
        painter.fillPath(limb, mix(skin, dark, isLong ? 0.45 : 0.1));
        if (isLong) {
            fillEllipse(painter, tip + QPointF(2, 0), 5, 2.6, skin);
        }
    }
    const double flap = 21 + 3 * std::cos(phase);
    QPainterPath fins = curve({16, 0}, {18, -flap}, {27, -flap});
    fins.quadTo(38, -12, 48, 0);
    fins.quadTo(38, 12, 27, flap);
    fins.quadTo(18, flap, 16, 0);
    painter.fillPath(fins, withAlpha(0xFFC2D6, 0.85));
    const QBrush shade =
        verticalGradient(-half, half, {{0, dark}, {0.4, skin}, {0.85, 0xFFE3E0}, {1, skin}});
    fillEllipse(painter, {-10, 0}, 12, 11.5, shade);
    QPainterPath mantle({-2, -half});
    mantle.cubicTo(16, -half - 3, 34, -7, 46, 0);
    mantle.cubicTo(34, 7, 16, half + 3, -2, half);
    mantle.quadTo(3, 0, -2, -half);
    painter.setPen(roundPen(withAlpha(dark, 0.7), 1));
    painter.setBrush(shade);
    painter.drawPath(mantle);
    for (const QPointF spot : {QPointF(8, -7), QPointF(15, -3), QPointF(21, -6), QPointF(28, -2)}) {
        fillCircle(painter, spot, 1.6, withAlpha(Qt::white, 0.7));
    }
    paintGlaringEye(painter, {-10, -1}, 6.2, Qt::white);
}

void paintClam(QPainter& painter, double open) {
    const double gape = 17 * open;
    fillGlow(painter, {0, -4}, 46, withAlpha(0xFFD9F5, 0.25 + 0.35 * open));
    fillEllipse(painter, {0, 2 - gape / 2}, 28, 4 + gape * 0.75, QColor(0x5A1F5C));
    paintShell(painter, -13, QColor(0xD9B8F5), QColor(0x7E62C2));
    fillEllipse(painter, {0, 1}, 23 * open, 5 * open, QColor(0xFF9EC0));
    const PainterScope scope(painter);
    painter.translate(0, -1 - gape);
    paintShell(painter, 23 - 5 * open, QColor(0xFFEAF7), QColor(0xB996EE));
    for (const double x : {-8.5, 8.5}) {
        if (open > 0.2) {
            fillCircle(painter, {x, -7}, 4.6, QColor(Qt::white));
            fillCircle(painter, {x, -7.5}, 2.7, QColor(hazardInk));
        } else {
            paintShutEye(painter, {x, -9}, 4.4, QColor(0x3F2A70));
        }
    }
}

void paintMorayHead(QPainter& painter, double jaw, bool isAsleep) {
    const double drop = 17 * jaw;
    painter.fillPath(curve({22, -1}, {-36, 4}, {18, 5 + drop}), QColor(0x6B1030));
    if (!isAsleep) {
        paintTeeth(painter, {-2, 1}, {23, -1}, 5, 3 + 4 * jaw);
        paintTeeth(painter, {-1, 4 + drop / 3}, {19, 6 + drop}, 4, -3 - 3 * jaw);
    }
    QPainterPath head({26, -3});
    head.cubicTo(22, -11, 8, -12, 0, -17);
    head.cubicTo(-12, -23, -26, -19, -36, -morayHalf);
    head.quadTo(-46, 0, -36, morayHalf);
    head.cubicTo(-14, morayHalf + 2, 6, 15 + drop * 0.7, 20, 8 + drop);
    head.quadTo(24, 5 + drop, 21, 3 + drop);
    head.lineTo(-10, 3);
    head.quadTo(24, 2, 26, -3);
    painter.fillPath(head, moraySkin());
    painter.strokePath(curve({-12, 4}, {4, 2}, {23, 0.5}), roundPen(QColor(0x6B4A14), 1.2));
    for (const QPointF spot : {QPointF(-14, -12), QPointF(-24, -6), QPointF(-31, -12),
                               QPointF(-20, 8), QPointF(-33, 4)}) {
        fillEllipse(painter, spot, 3.2, 2.5, QColor(moraySpot));
    }
    if (isAsleep) {
        paintShutEye(painter, {2, -9}, 4.6, QColor(hazardInk));
    } else {
        paintGlaringEye(painter, {3, -8}, 5.2, Qt::white);
    }
}

void paintMorayCoil(QPainter& painter, int piece) {
    if (piece == 0) {
        fillCircle(painter, {0, -9}, 14, QColor(0xB5762A));
        return;
    }
    fillCircle(painter, {}, morayHalf, moraySkin());
    Random random(static_cast<std::uint64_t>(piece));
    for (const double y : {-6.0, 5.0}) {
        fillEllipse(painter, {-11.5, y + random.between(-4, 4)}, random.between(1.6, 3), 2.5,
                    QColor(moraySpot));
    }
}

void paintDen(QPainter& painter, bool isRim) {
    constexpr int stones = 9;
    if (!isRim) {
        fillEllipse(painter, {}, 32, 36, QColor(0x05060F));
    }
    for (int stone = isRim ? 3 : 0; stone < (isRim ? 7 : stones); ++stone) {
        Random random(static_cast<std::uint64_t>(stone));
        const PainterScope scope(painter);
        const Point place = polar(fullTurn * stone / stones, 37);
        painter.translate(0.85 * place.x, place.y);
        paintBoulder(painter, random.between(12, 15), QColor(0x64769A), QColor(0x141A2E), random);
    }
}

} // namespace quartet::fish
