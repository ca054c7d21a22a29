#include "games/fish/art/fish_art.h"

#include "games/fish/rules/journey.h"

#include <QtMath>

// A fish faces right, with the middle of its body at the origin.
namespace quartet::fish {
namespace {

constexpr QRgb cream = 0xFFF3DC;
constexpr QRgb ink = 0x1A1830;

/// Of the body: half its height, and half its width from the front.
constexpr double half = 21;
constexpr double girth = 16.5;

/// A fish turns by way of facing the viewer, so each part has a place along the body and a distance
/// out from the spine.
struct Turn {
    /// 1 is seen from the side, and 0 from the front.
    explicit Turn(double share)
        : side(std::sin(share * fullTurn / 4)), front(std::cos(share * fullTurn / 4)) {}

    double across(double along, double out = 0) const { return along * side - out * front; }

    double side;
    double front;
};

void paintOutline(QPainter& painter, const QPainterPath& part) {
    // A dark edge sets it off from sunlit water.
    painter.strokePath(part, roundPen(withAlpha(ink, 0.3), 4));
    QPen dashes = roundPen(QColor(Qt::white), 1.9);
    dashes.setDashPattern({2.4, 2.2});
    painter.setPen(dashes);
    painter.setBrush(withAlpha(Qt::white, 0.26));
    painter.drawPath(part);
}

/// A fin grows from the origin, and thins to a pale edge.
void fillFin(QPainter& painter, const QPainterPath& fin, QPointF edge, const Looks& looks) {
    QLinearGradient fade({}, edge);
    fade.setStops({{0, looks.back},
                   {0.55, withAlpha(looks.colour, 0.82)},
                   {1, withAlpha(mix(looks.colour, cream, 0.7), 0.78)}});
    painter.fillPath(fin, fade);
}

void paintTail(QPainter& painter, const Looks& looks) {
    QPainterPath tail({1, -4});
    tail.cubicTo(-7, -14, -19, -24, -32, -22);
    tail.cubicTo(-34, -13, -27, -4, -19, 0);
    tail.cubicTo(-27, 4, -34, 13, -32, 22);
    tail.cubicTo(-19, 24, -7, 14, 1, 4);
    if (looks.isGhost) {
        paintOutline(painter, tail);
        return;
    }
    fillFin(painter, tail, {-33, 0}, looks);
    for (const double spread : {-19, -13, -7, 7, 13, 19}) {
        painter.strokePath(
            curve({-4, spread / 6}, {-14, spread * 0.8}, {-23 - std::abs(spread) / 3, spread}),
            roundPen(withAlpha(cream, 0.42), 0.8));
    }
}

QPainterPath sideFin() {
    QPainterPath fin;
    fin.cubicTo(-5, -7, -15, -8, -16, -2);
    fin.cubicTo(-15, 4, -6, 5, 0, 0);
    return fin;
}

QPainterPath bodyPath(const Turn& turn) {
    const double middle = turn.across(4);
    const double nose = std::hypot(26 * turn.side, girth * turn.front);
    const double rear = std::hypot(32 * turn.side, girth * turn.front);
    // Seen from the side it tapers to the tail; from the front both halves are alike.
    const double stalk = 4 * turn.side;
    const QPointF waist(middle - rear * std::lerp(1, 0.78, turn.side),
                        half * std::lerp(0.55, 0.4, turn.side));
    const double shoulder = middle - rear * std::lerp(0.55, 0.48, turn.side);
    QPainterPath path({middle + nose, 2 * turn.side});
    path.cubicTo(middle + nose, -half * 0.55, middle + nose * 0.55, -half, middle, -half);
    path.cubicTo(shoulder, -half, waist.x(), -waist.y(), middle - rear, -stalk);
    path.quadTo(middle - rear - stalk / 2, 0, middle - rear, stalk);
    path.cubicTo(waist.x(), waist.y(), shoulder, half, middle, half);
    path.cubicTo(middle + nose * 0.55, half, middle + nose, half * 0.55, middle + nose,
                 2 * turn.side);
    return path;
}

void paintBackFins(QPainter& painter, const Turn& turn, const Looks& looks) {
    const auto paintAt = [&](double y, double height, double length) {
        const PainterScope scope(painter);
        painter.translate(turn.across(2), y);
        painter.scale(std::max(turn.side, 0.18) * length, height);
        QPainterPath fin({12, 2});
        fin.cubicTo(6, -15, -11, -17, -24, -7);
        fin.quadTo(-18, 1, -21, 11);
        fillFin(painter, fin, {-7, -16}, looks);
        for (const double root : {4, -3, -10}) {
            painter.strokePath(curve({root, -1}, {root - 2, -6}, {root - 7, -10}),
                               roundPen(withAlpha(cream, 0.36), 0.8));
        }
    };
    paintAt(3 - half, looks.hasBands ? 1.2 : 1, 1);
    paintAt(half - 3, -0.7, 0.62);
}

void paintMarkings(QPainter& painter, const Turn& turn, const Looks& looks) {
    const PainterScope scope(painter);
    painter.scale(std::max(turn.side, 0.05), 1);
    const auto crescent = [&](QPointF from, QPointF via, QPointF to, QPointF back,
                              const QColor& colour) {
        QPainterPath path = curve(from, via, to);
        path.quadTo(back, from);
        painter.fillPath(path, withAlpha(colour, colour.alphaF() * turn.side));
    };
    if (looks.hasBands) {
        crescent({5, -21}, {-9, -2}, {5, 20}, {5, -2}, Qt::white);
        crescent({-10, -17}, {-22, -1}, {-10, 17}, {-10, -1}, Qt::white);
    } else {
        for (const QPointF scale : {QPointF(0, -10), QPointF(-6, -12), QPointF(-7, -5),
                                    QPointF(-13, -8), QPointF(-19, -3)}) {
            crescent(scale - QPointF(0, 3), scale - QPointF(4.6, 0), scale + QPointF(0, 3),
                     scale - QPointF(2.4, 0), withAlpha(cream, 0.55));
        }
    }
    crescent({9, -11}, {1, -1}, {10, 9}, {4, -1}, withAlpha(looks.back, 0.65));
    crescent({-9, -15}, {3, -22}, {17, -15}, {3, -16.5}, withAlpha(Qt::white, 0.5));
}

void paintBody(QPainter& painter, const Turn& turn, const Looks& looks) {
    const QPainterPath body = bodyPath(turn);
    if (looks.isGhost) {
        paintOutline(painter, body);
        fillCircle(painter, {turn.across(16), -5}, 3 * looks.eyeSize, QColor(Qt::white));
        return;
    }
    paintBackFins(painter, turn, looks);
    painter.fillPath(body, verticalGradient(-half, half,
                                            {{0, looks.back},
                                             {0.36, looks.colour},
                                             {0.55, mix(looks.colour, cream, 0.12)},
                                             {0.82, cream},
                                             {1, mix(cream, looks.colour, 0.4)}}));
    QRadialGradient roundness({turn.across(9), -2}, std::lerp(23, 38, turn.side));
    roundness.setStops({{0, withAlpha(cream, 0.22)},
                        {0.5, withAlpha(looks.colour, 0)},
                        {1, withAlpha(looks.back, 0.5)}});
    painter.fillPath(body, roundness);
    paintMarkings(painter, turn, looks);
}

/// One unit in radius. `closed` is how far the lid hangs.
void paintEyeball(QPainter& painter, double closed, const QColor& lid) {
    fillCircle(painter, {}, 1, QColor(Qt::white));
    fillCircle(painter, {0.18, 0.04}, 0.68, QColor(ink));
    fillCircle(painter, {0.38, -0.24}, 0.25, QColor(Qt::white));
    if (closed > 0) {
        const double spread = qRadiansToDegrees(std::acos(1 - 2 * std::min(closed, 0.93)));
        painter.setPen(roundPen(lid.darker(135), 0.15));
        painter.setBrush(lid);
        painter.drawChord(squareOf(1.06), qRound((90 - spread) * 16), qRound(2 * spread * 16));
    }
}

/// Puts one fish together from its parts.
class FishPainter {
public:
    FishPainter(Canvas& canvas, const Pose& pose, const Looks& looks, double opacity);

    void paint();

private:
    Point placeOf(QPointF onBody) const;
    void stampPart(SpriteKey::Kind part, int variant, const QRectF& bounds,
                   const QTransform& posture, const Canvas::Paint& paint);
    void paintSideFin(double out);
    void paintBeads();
    void paintMouth(QPainter& painter) const;
    void paintEye(double out);

    Canvas& canvas_;
    const Pose& pose_;
    const Looks& looks_;
    double opacity_;
    Turn turn_;
    /// From the body to the world, but for the fish's position.
    QTransform posture_;
};

FishPainter::FishPainter(Canvas& canvas, const Pose& pose, const Looks& looks, double opacity)
    : canvas_(canvas), pose_(pose), looks_(looks), opacity_(opacity), turn_(std::abs(pose.facing)) {
    // A swallow or a meal swells it for a moment.
    const double swell = 0.16 * std::sin(pose.gulp * fullTurn / 2) +
                         0.2 * std::sin(clamp01(2 * pose.joy - 1) * fullTurn / 2);
    posture_.scale(std::copysign(looks.size, pose.facing), looks.size);
    posture_.rotateRadians((pose.pitch - 0.05 * pose.effort * std::sin(pose.beat)) * turn_.side);
    posture_.scale((1 + swell / 3) * std::lerp(looks.plumpness, 1, turn_.side),
                   (1 + swell) * looks.plumpness);
}

Point FishPainter::placeOf(QPointF onBody) const {
    const QPointF place = posture_.map(onBody);
    return pose_.position + Point{place.x(), place.y()};
}

void FishPainter::stampPart(SpriteKey::Kind part, int variant, const QRectF& bounds,
                            const QTransform& posture, const Canvas::Paint& paint) {
    // A little finer than it is shown, which keeps it sharp at any angle.
    const int quarters = qCeil(5 * looks_.size);
    canvas_.stampTurned(
        {part, 10 * variant + quarters, looks_.colour.rgb() ^ (looks_.back.rgb() << 8U)}, bounds,
        quarters / 4.0, posture * QTransform::fromTranslate(pose_.position.x, pose_.position.y),
        opacity_, paint);
}

/// `out` is 1 for the near fin and -1 for the far one, which only shows in a turn.
void FishPainter::paintSideFin(double out) {
    QTransform posture = posture_;
    posture.translate(turn_.across(3, out * 14), 1 + 3 * turn_.front);
    posture.scale(out * looks_.finSize, looks_.finSize).rotate(16 * std::sin(pose_.beat * 0.7) + 6);
    stampPart(SpriteKey::Kind::Fin, 0, {-17, -7, 18, 12}, posture,
              [this](QPainter& painter) { fillFin(painter, sideFin(), {-20, 0}, looks_); });
}

void FishPainter::paintBeads() {
    constexpr std::array<QPointF, Journey::fullLoad> places{{{3, 14.5},
                                                             {-4, 13.5},
                                                             {10, 13.5},
                                                             {-10.5, 10},
                                                             {-0.5, 8},
                                                             {6.5, 8},
                                                             {-7, 4.5},
                                                             {-16, 5.5},
                                                             {16, 12},
                                                             {-13, -0.5},
                                                             {-1, 1.5},
                                                             {-20, 0}}};
    const QColor rim(looks_.hasStars ? 0x1550E0 : 0xE03C00);
    const QColor light(looks_.hasStars ? 0x5FD4FF : 0xFFB81F);
    for (int bead = 0; bead < std::min(looks_.beads, Journey::fullLoad); ++bead) {
        const QPointF place = places.at(static_cast<std::size_t>(bead));
        const int swelling = bead + 1 == looks_.beads ? qRound(4 * pose_.gulp) : 0;
        const double radius = 3.5 + 0.6 * swelling;
        canvas_.stamp({SpriteKey::Kind::Bead, swelling, rim.rgb()}, squareOf(2 * radius),
                      placeOf({place.x() * (0.6 + 0.4 * turn_.side), place.y()}), opacity_,
                      [&](QPainter& painter) {
                          fillGlow(painter, {}, 2 * radius, withAlpha(light, 0.8));
                          QRadialGradient shine(QPointF(-0.2, -0.25) * radius, 1.2 * radius);
                          shine.setStops({{0.08, Qt::white}, {0.42, light}, {0.95, rim}});
                          fillCircle(painter, {}, radius, shine);
                      });
    }
}

void FishPainter::paintMouth(QPainter& painter) const {
    painter.setTransform(posture_, true);
    const double open = std::max(pose_.gape * (1 - pose_.gulp), 0.7 * clamp01(4 * pose_.joy - 1));
    if (open > 0.2) {
        const QPointF middle(turn_.across(24.4), 6.5);
        fillEllipse(painter, middle, 2.4 + 1.9 * open, 4.4 * open, QColor(0x5A1230));
        fillEllipse(painter, middle + QPointF(0, 2.5 * open), 2.4, 1.6 * open, QColor(0xFF7E8E));
        return;
    }
    const double smile = looks_.isDazed || looks_.isAfraid ? -3 : 4 - 10 * looks_.droop;
    painter.strokePath(curve({turn_.across(28.6, -4.5), 6}, {turn_.across(25.5), 6 + smile},
                             {turn_.across(22, 4.5), 5.6 + 3 * looks_.droop}),
                       roundPen(withAlpha(ink, 0.75), 1.3));
}

/// `out` is 1 for the near eye and -1 for the far one, which only shows in a turn.
void FishPainter::paintEye(double out) {
    constexpr int steps = 8;
    constexpr int smiling = steps + 1;
    constexpr int dazed = steps + 2;
    const int width = std::min(steps, qRound(steps * (0.86 * turn_.front + out * turn_.side)));
    if (width < 2) {
        return;
    }
    const double size = 6 * looks_.eyeSize;
    const double x = turn_.across(18.5 - size * 0.3, out * (2.6 + size * 0.9) / looks_.plumpness);
    canvas_.glow(placeOf({x - 1, 1.5 * size - 5}), qRound(size * looks_.size), 0xFF5F7D,
                 0.7 * opacity_ * (1 - looks_.droop));

    const int lid = qRound(steps * std::max(pose_.blink, looks_.droop));
    const int awake = pose_.joy > 0.25 ? smiling : lid;
    const int mood = looks_.isDazed ? dazed : awake;
    // Each looks towards the nose.
    const int way = pose_.facing * out < 0 ? -1 : 1;
    const int quarters = qRound(4 * size * looks_.size);
    const auto paint = [&](QPainter& painter) {
        painter.scale(way * width * quarters / (4.0 * steps), quarters / 4.0);
        if (mood == smiling) {
            painter.strokePath(curve({-0.75, 0.3}, {0, -1.1}, {0.75, 0.3}),
                               roundPen(QColor(ink), 0.32));
        } else if (mood == dazed) {
            fillCircle(painter, {}, 1, QColor(Qt::white));
            painter.setPen(roundPen(QColor(ink), 0.28));
            painter.drawLines({QLineF(-0.5, -0.5, 0.5, 0.5), QLineF(-0.5, 0.5, 0.5, -0.5)});
        } else {
            paintEyeball(painter, 1.0 * lid / steps, looks_.colour);
        }
    };
    canvas_.stamp({SpriteKey::Kind::Eye, way * (10'000 * quarters + 100 * width + mood),
                   lid > 0 ? looks_.colour.rgb() : 0},
                  squareOf(0.3 * quarters), placeOf({x, -5}), opacity_, paint);
}

void FishPainter::paint() {
    const double sweep = std::sin(std::copysign(1, pose_.facing) * pose_.tailFacing * fullTurn / 4);
    QTransform tail = posture_;
    tail.translate(turn_.across(-24), 0)
        .rotate(std::sin(pose_.beat) * (8 + 10 * pose_.effort) * turn_.side);
    tail.scale(sweep * looks_.finSize * (0.9 + 0.1 * std::cos(2 * pose_.beat)),
               looks_.finSize / looks_.plumpness);
    stampPart(SpriteKey::Kind::Tail, 0, {-34, -24, 36, 48},
              tail.shear(0, -0.12 * std::cos(pose_.beat)),
              [this](QPainter& painter) { paintTail(painter, looks_); });
    if (turn_.front > 0.4 && !looks_.isGhost) {
        paintSideFin(-1);
    }
    constexpr int turnSteps = 8;
    const int step = qRound(std::abs(pose_.facing) * turnSteps);
    stampPart(SpriteKey::Kind::Body, step, {-31, -36, 63, 65}, posture_,
              [&](QPainter& painter) { paintBody(painter, Turn(1.0 * step / turnSteps), looks_); });
    if (looks_.isGhost) {
        return;
    }
    paintSideFin(1);
    paintBeads();
    canvas_.draw(pose_.position, opacity_, [this](QPainter& painter) { paintMouth(painter); });
    paintEye(-1);
    paintEye(1);
}

} // namespace

void paintFish(Canvas& canvas, const Pose& pose, const Looks& looks, double opacity) {
    FishPainter(canvas, pose, looks, opacity).paint();
}

} // namespace quartet::fish
