#include "games/sokoban/art/keeper_art.h"

#include "common/ui/graphics/painting.h"

#include <QPainterPath>

// Left is right in a mirror, so there are three views: front, back and side.
namespace quartet::sokoban {
namespace {

constexpr QRgb skin = 0xF8CFA6;
constexpr QRgb hair = 0x5A3420;
constexpr QRgb shirt = 0xF4EDE0;
constexpr QRgb overalls = 0x3D7CC9;
constexpr QRgb boots = 0x33261F;
constexpr QRgb cap = 0xE2513C;
constexpr QRgb ink = 0x2A1D1A;
constexpr QPointF head(0, -0.2);
constexpr double headRadius = 0.235;

void strokeLine(QPainter& painter, const QLineF& line, const QPen& pen) {
    painter.setPen(pen);
    painter.drawLine(line);
}

void paintArm(QPainter& painter, QPointF shoulder, QPointF hand) {
    strokeLine(painter, {shoulder, hand}, roundPen(QColor(shirt).darker(135), 0.125));
    strokeLine(painter, {shoulder, hand}, roundPen(QColor(shirt), 0.1));
    fillCircle(painter, hand, 0.062, QColor(skin).darker(106));
}

void paintLeg(QPainter& painter, QPointF hip, QPointF foot, double toe) {
    strokeLine(painter, {hip, foot - QPointF(0, 0.04)},
               roundPen(QColor(overalls).darker(122), 0.135));
    fillEllipse(painter, foot + QPointF(toe, 0), 0.095, 0.058, QColor(boots));
}

void paintCapDome(QPainter& painter, double depth) {
    QPainterPath dome(head + QPointF(-0.25, depth));
    dome.cubicTo(head + QPointF(-0.27, -0.36), head + QPointF(0.27, -0.36),
                 head + QPointF(0.25, depth));
    const QRectF bounds = dome.boundingRect();
    painter.fillPath(dome, verticalGradient(bounds.top(), bounds.bottom(),
                                            {{0, QColor(cap).lighter(118)}, {1, QColor(cap)}}));
    fillCircle(painter, head + QPointF(0, -0.28), 0.03, QColor(cap).darker(125));
}

void paintEyeAt(QPainter& painter, double x) {
    fillEllipse(painter, head + QPointF(x, 0.06), 0.027, 0.038, QColor(ink));
    fillEllipse(painter, head + QPointF(x + (x > 0.1 ? -0.055 : x * 0.7), 0.125), 0.04, 0.026,
                withAlpha(QColor(0xF0806F), 0.55));
}

void paintHeadFromFront(QPainter& painter, double cheer) {
    fillCircle(painter, head, headRadius + 0.012, QColor(hair));
    fillEllipse(painter, head + QPointF(0, 0.04), 0.215, 0.21, QColor(skin));
    paintCapDome(painter, -0.06);
    fillEllipse(painter, head + QPointF(0, -0.06), 0.235, 0.058, QColor(cap).darker(128));
    paintEyeAt(painter, -0.085);
    paintEyeAt(painter, 0.085);
    QPainterPath smile(head + QPointF(-0.05, 0.145));
    smile.quadTo(head + QPointF(0, 0.19 + 0.07 * cheer), head + QPointF(0.05, 0.145));
    const QColor lips(0x9C4A34);
    if (cheer > 0) {
        painter.fillPath(smile, lips);
    }
    painter.strokePath(smile, roundPen(lips, 0.02));
}

void paintHeadFromBehind(QPainter& painter) {
    fillEllipse(painter, head + QPointF(0, 0.07), 0.265, 0.055, QColor(skin));
    fillEllipse(painter, head, headRadius, 0.22, QColor(hair));
    paintCapDome(painter, 0.03);
    fillRounded(painter, {head + QPointF(-0.07, -0.025), QSizeF(0.14, 0.04)}, 0.02, QColor(shirt));
}

void paintHeadFromSide(QPainter& painter) {
    fillCircle(painter, head, headRadius, QColor(hair));
    fillEllipse(painter, head + QPointF(0.06, 0.045), 0.18, 0.195, QColor(skin));
    fillCircle(painter, head + QPointF(0.235, 0.09), 0.035, QColor(skin));
    fillCircle(painter, head + QPointF(-0.09, 0.07), 0.045, QColor(skin).darker(108));
    paintCapDome(painter, -0.04);
    fillRounded(painter, {head + QPointF(0.05, -0.085), QSizeF(0.32, 0.062)}, 0.03,
                QColor(cap).darker(128));
    paintEyeAt(painter, 0.14);
}

void paintTorso(QPainter& painter, double halfWidth, const QList<double>& straps) {
    fillRounded(painter, QRectF(-halfWidth, -0.03, 2 * halfWidth, 0.3), 0.09, QColor(shirt));
    fillRounded(painter, QRectF(-halfWidth, 0.11, 2 * halfWidth, 0.19), 0.06, QColor(overalls));
    for (const double x : straps) {
        painter.fillRect(QRectF(x - 0.028, -0.02, 0.056, 0.16), QColor(overalls));
        fillCircle(painter, {x, 0.14}, 0.02, QColor(0xFFD66B));
    }
}

void paintFromSide(QPainter& painter, const KeeperPose& pose) {
    const double swing = 0.13 * pose.stride;
    const QPointF hip(0.08 * pose.lean, 0.26);
    paintLeg(painter, hip, {-swing * (1 - pose.lean) - 0.1 * pose.lean, 0.4}, 0.03);
    paintLeg(painter, hip, {swing * (1 - pose.lean / 2) + 0.14 * pose.lean, 0.4}, 0.03);
    painter.translate(hip.x(), 0.3 - 0.02 * pose.lean);
    painter.rotate(13 * pose.lean);
    painter.translate(0, -0.3);
    paintTorso(painter, 0.15, {0.06});
    paintHeadFromSide(painter);
    const QPointF hanging(-swing, 0.22);
    paintArm(painter, {-0.01, 0.07}, hanging + (QPointF(0.4, 0.04) - hanging) * pose.lean);
}

void paintFromFrontOrBack(QPainter& painter, const KeeperPose& pose) {
    const bool isFront = pose.facing == Direction::Down;
    for (const double side : {-1, 1}) {
        paintLeg(painter, {side * 0.09, 0.26}, {side * 0.1, 0.39 + 0.045 * side * pose.stride}, 0);
    }
    painter.translate(0, (isFront ? 0.1 : -0.09) * pose.lean);
    const auto paintArms = [&] {
        for (const double side : {-1, 1}) {
            const QPointF hanging(side * 0.255, 0.22 - 0.05 * side * pose.stride);
            const QPointF pushing =
                isFront ? QPointF(side * 0.2, 0.42) : QPointF(side * 0.29, -0.42);
            const QPointF raised(side * 0.39, -0.22);
            paintArm(painter, {side * 0.18, 0.06},
                     hanging + (pushing - hanging) * pose.lean + (raised - hanging) * pose.cheer);
        }
    };
    if (!isFront) {
        paintArms();
    }
    paintTorso(painter, 0.185, {-0.095, 0.095});
    if (isFront) {
        paintArms();
        painter.translate(0, 0.04 * pose.lean);
        paintHeadFromFront(painter, pose.cheer);
    } else {
        paintHeadFromBehind(painter);
    }
}

} // namespace

void paintKeeper(QPainter& painter, const KeeperPose& pose) {
    const PainterScope scope(painter);
    fillEllipse(painter, {0.02, 0.4}, 0.29, 0.085, QColor(25, 10, 0, 70));
    painter.translate(0, -0.03 * std::abs(pose.stride));
    if (pose.facing == Direction::Left || pose.facing == Direction::Right) {
        painter.scale(offset(pose.facing).x, 1);
        paintFromSide(painter, pose);
    } else {
        paintFromFrontOrBack(painter, pose);
    }
}

} // namespace quartet::sokoban
