#include "games/fish/ui/fish_art.h"

#include "common/ui/painting.h"
#include "games/fish/rules/game.h"
#include "games/fish/ui/camera.h"

#include <QPainterPath>
#include <QtMath>

// The fish faces right, with the middle of its body at the origin.
namespace quartet::fish {
namespace {

constexpr QRgb cream = 0xFFF3DC;
constexpr QRgb ink = 0x1A1830;
constexpr int mostBeads = 9;

QColor backColour(const Looks& looks) {
    return mix(looks.colour, QColor(looks.doubled ? 0x2457D6 : 0xB3282D), 0.5);
}

QPainterPath bodyPath(double headSize) {
    const double brow = 21 * headSize;
    QPainterPath body({30, 2});
    body.cubicTo(30, -10 * headSize, 18, -brow, 4, -brow);
    body.cubicTo(-11, -brow, -20, -9, -27, -4);
    body.quadTo(-29, 0, -27, 4);
    body.cubicTo(-19, 10, -11, brow - 1, 5, brow - 1);
    body.cubicTo(18, brow - 1, 30, 12 * headSize, 30, 2);
    return body;
}

void paintFin(QPainter& painter, const QPainterPath& fin, QPointF root, QPointF edge,
              const QColor& colour) {
    QLinearGradient fade(root, edge);
    fade.setStops({{0, withAlpha(colour, 0.95)}, {1, withAlpha(mix(colour, cream, 0.55), 0.5)}});
    painter.fillPath(fin, fade);
}

void paintTail(QPainter& painter, const Pose& pose, const QColor& colour) {
    const PainterScope scope(painter);
    painter.translate(-24, 0);
    painter.rotate(std::sin(pose.beat) * (9 + 11 * pose.effort));
    painter.scale(0.9 + 0.1 * std::cos(2 * pose.beat), 1);
    const double lag = 3 * std::cos(pose.beat);
    QPainterPath tail({0, -4});
    tail.cubicTo(-8, -13, -18, -22 + lag, -28, -20 + lag);
    tail.cubicTo(-31, -12 + lag, -25, -4, -18, 0);
    tail.cubicTo(-25, 4, -31, 12 + lag, -28, 20 + lag);
    tail.cubicTo(-18, 22 + lag, -8, 13, 0, 4);
    paintFin(painter, tail, {}, {-30, 0}, colour);
    painter.setPen(roundPen(withAlpha(cream, 0.35), 0.8));
    for (const double spread : {-16, -9, 9, 16}) {
        painter.drawLine(QPointF(-5, spread / 5), QPointF(-24, spread + lag * 0.8));
    }
}

void paintBackFins(QPainter& painter, const Pose& pose, const Looks& looks) {
    const double flutter = 1.5 * std::sin(pose.beat - 1);
    const double top = -21 * looks.headSize;
    QPainterPath dorsal({12, top + 3});
    dorsal.cubicTo(6, top - 12, -10, top - 13, -20 + flutter, top - 3);
    dorsal.quadTo(-16, top + 4, -19, top + 13);
    paintFin(painter, dorsal, {0, top + 4}, {-6, top - 12}, looks.colour);
    QPainterPath pelvic({4, -top - 4});
    pelvic.quadTo(-2, -top + 9, -13 - flutter, -top + 6);
    pelvic.quadTo(-11, -top - 2, -13, -top - 9);
    paintFin(painter, pelvic, {0, -top - 4}, {-6, -top + 9}, looks.colour);
}

void paintSideFin(QPainter& painter, const Pose& pose, const Looks& looks) {
    const PainterScope scope(painter);
    painter.translate(5, 1);
    painter.rotate(14 * std::sin(pose.beat * 0.7));
    QPainterPath fin;
    fin.cubicTo(-5, -7, -15, -7, -16, -2);
    fin.cubicTo(-15, 4, -6, 5, 0, 0);
    paintFin(painter, fin, {}, {-16, 0}, backColour(looks));
}

void paintBeads(QPainter& painter, const Looks& looks) {
    constexpr std::array<QPointF, mostBeads> places{{{2, 13.5},
                                                     {-5, 12},
                                                     {9, 13},
                                                     {-11, 8.5},
                                                     {-1.5, 7},
                                                     {5.5, 7},
                                                     {-8, 3},
                                                     {-16, 3.5},
                                                     {15, 11.5}}};
    const QColor colour(looks.doubled ? 0x1F74FF : 0xFF6A00);
    for (int bead = 0; bead < std::min(looks.beads, mostBeads); ++bead) {
        const QPointF place = places.at(static_cast<std::size_t>(bead));
        fillGlow(painter, place, 9, withAlpha(colour, 0.9));
        fillCircle(painter, place, 3.6, colour.darker(112));
        fillGlow(painter, place, 4, QColor(0xFFF7B0));
        fillCircle(painter, place, 1.3, QColor(Qt::white));
    }
}

void paintEye(QPainter& painter, const Pose& pose, const Looks& looks) {
    const double radius = 5.6 * looks.headSize * looks.headSize;
    const QPointF centre(18 - radius * 0.25, -5);
    fillCircle(painter, centre, radius, QColor(Qt::white));
    fillCircle(painter, centre + QPointF(0.18, 0.05) * radius, radius * 0.66, QColor(ink));
    fillCircle(painter, centre + QPointF(0.38, -0.24) * radius, radius * 0.24, QColor(Qt::white));
    const double closed = std::max(pose.blink, looks.droop);
    if (closed > 0.02) {
        const double lid = radius + 0.4;
        const double half = qRadiansToDegrees(std::acos(1 - 2 * std::min(closed, 0.93)));
        painter.setPen(roundPen(backColour(looks), 0.9));
        painter.setBrush(mix(looks.colour, backColour(looks), 0.25));
        painter.drawChord(QRectF(centre - QPointF(lid, lid), QSizeF(2 * lid, 2 * lid)),
                          qRound((90 - half) * 16), qRound(2 * half * 16));
    }
}

void paintFace(QPainter& painter, const Pose& pose, const Looks& looks) {
    QPainterPath gill({8, -10});
    gill.quadTo(2, -1, 9, 8);
    painter.strokePath(gill, roundPen(withAlpha(backColour(looks), 0.6), 1.3));
    fillEllipse(painter, {17, 6}, 4, 2.6, withAlpha(QColor(0xFF6F7D), 0.4 * (1 - looks.droop)));
    QPainterPath mouth({28.6, 6});
    mouth.quadTo(25.5, 8.5 - 5 * looks.droop, 22.5, 6.2 + 2 * looks.droop);
    painter.strokePath(mouth, roundPen(withAlpha(ink, 0.65), 1.2));
    paintEye(painter, pose, looks);
}

} // namespace

Looks motherLooks(int load, int loadStage, bool doubled) {
    const double fullness = static_cast<double>(loadStage) / (Game::loadStages - 1);
    // The blues stay pale, so that she never vanishes against the water.
    return {.colour = doubled ? mix(QColor(0xB5F0FF), QColor(0x58C4FF), fullness)
                              : mix(QColor(0xFFC056), QColor(0xFF5F2E), fullness),
            .size = 0.92,
            .beads = load,
            .doubled = doubled};
}

Looks babyLooks(int hungerStage) {
    const double hunger = static_cast<double>(hungerStage) / (Game::hungerStages - 1);
    return {.colour = mix(QColor(0xFF8447), QColor(0xD5DCE3), hunger),
            .size = 0.5,
            .headSize = 1.2,
            .droop = 0.7 * hunger * hunger};
}

void paintFish(QPainter& painter, const Pose& pose, const Looks& looks) {
    const PainterScope scope(painter);
    painter.translate(toQt(pose.position));
    painter.scale(looks.size, looks.size);
    fillGlow(painter, {}, 62, withAlpha(looks.colour, 0.26));
    // Seen head-on in mid-turn, a plump fish still has some width.
    const double turn = std::sin(pose.facing * std::numbers::pi / 2);
    painter.scale(std::copysign(std::lerp(0.3, 1.0, std::abs(turn)), turn), 1);
    painter.rotate(qRadiansToDegrees(pose.pitch));

    paintTail(painter, pose, looks.colour);
    paintBackFins(painter, pose, looks);
    const double half = 21 * looks.headSize;
    const QColor back = mix(backColour(looks), QColor(0x93A0B0), looks.droop * 1.3);
    painter.fillPath(
        bodyPath(looks.headSize),
        verticalGradient(
            -half, half,
            {{0, back}, {0.36, looks.colour}, {0.56, looks.colour}, {0.82, QColor(cream)}}));
    QPainterPath sheen({-10, -half + 8});
    sheen.quadTo(-2, -half + 2, 8, -half + 3.6);
    painter.strokePath(sheen, roundPen(withAlpha(Qt::white, 0.35), 2));
    paintSideFin(painter, pose, looks);
    paintFace(painter, pose, looks);
    paintBeads(painter, looks);
}

} // namespace quartet::fish
