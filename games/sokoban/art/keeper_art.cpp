#include "games/sokoban/art/keeper_art.h"

#include "common/ui/graphics/sketch.h"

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

void sketchArm(Sketch& sketch, QPointF shoulder, QPointF hand) {
    sketch.strokeThrough(QList{shoulder, hand}, 0.125, QColor(shirt).darker(135));
    sketch.strokeThrough(QList{shoulder, hand}, 0.1, QColor(shirt));
    sketch.fillCircle(hand, 0.062, QColor(skin).darker(106));
}

void sketchLeg(Sketch& sketch, QPointF hip, QPointF foot, double toe) {
    sketch.strokeThrough(QList{hip, foot - QPointF(0, 0.04)}, 0.135, QColor(overalls).darker(122));
    sketch.fillEllipse(foot + QPointF(toe, 0), 0.095, 0.058, QColor(boots));
}

void sketchCapDome(Sketch& sketch, double depth) {
    QPainterPath dome(head + QPointF(-0.25, depth));
    dome.cubicTo(head + QPointF(-0.27, -0.36), head + QPointF(0.27, -0.36),
                 head + QPointF(0.25, depth));
    sketch.fill(dome, QColor(cap).lighter(118), QColor(cap));
    sketch.fillCircle(head + QPointF(0, -0.28), 0.03, QColor(cap).darker(125));
}

void sketchEyeAt(Sketch& sketch, double x) {
    sketch.fillEllipse(head + QPointF(x, 0.06), 0.027, 0.038, QColor(ink));
    sketch.fillEllipse(head + QPointF(x + (x > 0.1 ? -0.055 : x * 0.7), 0.125), 0.04, 0.026,
                       withAlpha(QColor(0xF0806F), 0.55));
}

void sketchHeadFromFront(Sketch& sketch, double cheer) {
    sketch.fillCircle(head, headRadius + 0.012, QColor(hair));
    sketch.fillEllipse(head + QPointF(0, 0.04), 0.215, 0.21, QColor(skin));
    sketchCapDome(sketch, -0.06);
    sketch.fillEllipse(head + QPointF(0, -0.06), 0.235, 0.058, QColor(cap).darker(128));
    sketchEyeAt(sketch, -0.085);
    sketchEyeAt(sketch, 0.085);
    QPainterPath smile(head + QPointF(-0.05, 0.145));
    smile.quadTo(head + QPointF(0, 0.19 + 0.07 * cheer), head + QPointF(0.05, 0.145));
    const QColor lips(0x9C4A34);
    if (cheer > 0) {
        sketch.fill(smile, lips);
    }
    sketch.stroke(smile, 0.02, lips);
}

void sketchHeadFromBehind(Sketch& sketch) {
    sketch.fillEllipse(head + QPointF(0, 0.07), 0.265, 0.055, QColor(skin));
    sketch.fillEllipse(head, headRadius, 0.22, QColor(hair));
    sketchCapDome(sketch, 0.03);
    sketch.fillRounded({head + QPointF(-0.07, -0.025), QSizeF(0.14, 0.04)}, 0.02, QColor(shirt));
}

void sketchHeadFromSide(Sketch& sketch) {
    sketch.fillCircle(head, headRadius, QColor(hair));
    sketch.fillEllipse(head + QPointF(0.06, 0.045), 0.18, 0.195, QColor(skin));
    sketch.fillCircle(head + QPointF(0.235, 0.09), 0.035, QColor(skin));
    sketch.fillCircle(head + QPointF(-0.09, 0.07), 0.045, QColor(skin).darker(108));
    sketchCapDome(sketch, -0.04);
    sketch.fillRounded({head + QPointF(0.05, -0.085), QSizeF(0.32, 0.062)}, 0.03,
                       QColor(cap).darker(128));
    sketchEyeAt(sketch, 0.14);
}

void sketchTorso(Sketch& sketch, double halfWidth, const QList<double>& straps) {
    sketch.fillRounded(QRectF(-halfWidth, -0.03, 2 * halfWidth, 0.3), 0.09, QColor(shirt));
    sketch.fillRounded(QRectF(-halfWidth, 0.11, 2 * halfWidth, 0.19), 0.06, QColor(overalls));
    for (const double x : straps) {
        sketch.fill(QRectF(x - 0.028, -0.02, 0.056, 0.16), QColor(overalls));
        sketch.fillCircle({x, 0.14}, 0.02, QColor(0xFFD66B));
    }
}

void sketchFromSide(Sketch& sketch, const KeeperPose& pose) {
    const double swing = 0.13 * pose.stride;
    const QPointF hip(0.08 * pose.lean, 0.26);
    sketchLeg(sketch, hip, {-swing * (1 - pose.lean) - 0.1 * pose.lean, 0.4}, 0.03);
    sketchLeg(sketch, hip, {swing * (1 - pose.lean / 2) + 0.14 * pose.lean, 0.4}, 0.03);
    sketch.transform().translate(hip.x(), 0.3 - 0.02 * pose.lean);
    sketch.transform().rotate(13 * pose.lean);
    sketch.transform().translate(0, -0.3);
    sketchTorso(sketch, 0.15, {0.06});
    sketchHeadFromSide(sketch);
    const QPointF hanging(-swing, 0.22);
    sketchArm(sketch, {-0.01, 0.07}, hanging + (QPointF(0.4, 0.04) - hanging) * pose.lean);
}

void sketchFromFrontOrBack(Sketch& sketch, const KeeperPose& pose) {
    const bool isFront = pose.facing == Direction::Down;
    for (const double side : {-1, 1}) {
        sketchLeg(sketch, {side * 0.09, 0.26}, {side * 0.1, 0.39 + 0.045 * side * pose.stride}, 0);
    }
    sketch.transform().translate(0, (isFront ? 0.1 : -0.09) * pose.lean);
    const auto sketchArms = [&] {
        for (const double side : {-1, 1}) {
            const QPointF hanging(side * 0.255, 0.22 - 0.05 * side * pose.stride);
            const QPointF pushing =
                isFront ? QPointF(side * 0.2, 0.42) : QPointF(side * 0.29, -0.42);
            const QPointF raised(side * 0.39, -0.22);
            sketchArm(sketch, {side * 0.18, 0.06},
                      hanging + (pushing - hanging) * pose.lean + (raised - hanging) * pose.cheer);
        }
    };
    if (!isFront) {
        sketchArms();
    }
    sketchTorso(sketch, 0.185, {-0.095, 0.095});
    if (isFront) {
        sketchArms();
        sketch.transform().translate(0, 0.04 * pose.lean);
        sketchHeadFromFront(sketch, pose.cheer);
    } else {
        sketchHeadFromBehind(sketch);
    }
}

} // namespace

void paintKeeper(QPainter& painter, const KeeperPose& pose) {
    paintSketch(painter, [&pose](Sketch& sketch) {
        sketch.fillEllipse({0.02, 0.4}, 0.29, 0.085, QColor(25, 10, 0, 70));
        sketch.transform().translate(0, -0.03 * std::abs(pose.stride));
        if (pose.facing == Direction::Left || pose.facing == Direction::Right) {
            sketch.transform().scale(offset(pose.facing).x, 1);
            sketchFromSide(sketch, pose);
        } else {
            sketchFromFrontOrBack(sketch, pose);
        }
    });
}

} // namespace quartet::sokoban
