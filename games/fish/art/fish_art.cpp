#include "games/fish/art/fish_art.h"

#include "games/fish/rules/game.h"
#include "games/fish/rules/journey.h"

#include <QtMath>

namespace quartet::fish {
namespace {

constexpr QRgb cream = 0xFFF3DC;
constexpr QRgb ink = 0x1A1830;

/// How much of a fish is seen from the side: 0 when it looks straight out of the picture.
double sideOf(const Pose& pose) {
    return std::sin(std::abs(pose.facing) * fullTurn / 4);
}

QTransform postureOf(const Pose& pose, const Looks& looks) {
    // A swallow or a meal swells it for a moment.
    const double swell = 0.16 * std::sin(pose.gulp * fullTurn / 2) +
                         0.2 * std::sin(clamp01(2 * pose.joy - 1) * fullTurn / 2);
    return QTransform::fromScale(std::copysign(looks.size, pose.facing), looks.size)
        .rotateRadians(pose.pitch * sideOf(pose))
        .scale(1 + swell / 3, 1 + swell);
}

void paintBeads(Canvas& canvas, const Pose& pose, const Looks& looks) {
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
    const QColor rim(looks.hasStars ? 0x1550E0 : 0xE03C00);
    const QColor light(looks.hasStars ? 0x5FD4FF : 0xFFB81F);
    const QTransform posture =
        postureOf(pose, looks).scale(0.6 + 0.4 * sideOf(pose), looks.plumpness);
    for (int bead = 0; bead < std::min(looks.beads, Journey::fullLoad); ++bead) {
        const QPointF place = posture.map(places.at(static_cast<std::size_t>(bead)));
        const int swelling = bead + 1 == looks.beads ? qRound(4 * pose.gulp) : 0;
        const double radius = 3.5 + 0.6 * swelling;
        canvas.stamp({SpriteKey::Kind::Bead, swelling, rim.rgb()}, squareOf(2 * radius),
                     pose.position + Point{place.x(), place.y()}, 1, [&](QPainter& painter) {
                         fillGlow(painter, {}, 2 * radius, withAlpha(light, 0.8));
                         QRadialGradient shine(QPointF(-0.2, -0.25) * radius, 1.2 * radius);
                         shine.setStops({{0.08, Qt::white}, {0.42, light}, {0.95, rim}});
                         fillCircle(painter, {}, radius, shine);
                     });
    }
}

/// One unit in radius. `closed` is how far the lid hangs.
void paintEyeball(QPainter& painter, double closed, const QColor& lid) {
    fillCircle(painter, {}, 1, QColor(Qt::white));
    fillCircle(painter, {0.18, 0.04}, 0.68, QColor(ink));
    fillCircle(painter, {0.38, -0.24}, 0.25, QColor(Qt::white));
    if (closed > 0) {
        const double half = qRadiansToDegrees(std::acos(1 - 2 * std::min(closed, 0.93)));
        painter.setPen(roundPen(lid.darker(135), 0.15));
        painter.setBrush(lid);
        painter.drawChord(squareOf(1.06), qRound((90 - half) * 16), qRound(2 * half * 16));
    }
}

/// `out` is 1 for the near eye and -1 for the far one, which only shows in a turn.
void paintEye(Canvas& canvas, const Pose& pose, const Looks& looks, double out, double opacity) {
    constexpr int steps = 8;
    constexpr int smiling = steps + 1;
    constexpr int dazed = steps + 2;
    const double side = sideOf(pose);
    const double front = std::sqrt(1 - side * side);
    const int width = std::min(steps, qRound(steps * (0.86 * front + out * side)));
    if (width < 2) {
        return;
    }
    const double size = 6 * looks.eyeSize;
    const double x = (18.5 - size * 0.3) * side - out * (2.6 + size * 0.9) * front;
    const auto placeOf = [&, posture = postureOf(pose, looks)](QPointF onBody) {
        const QPointF place = posture.map(onBody);
        return pose.position + Point{place.x(), place.y()};
    };
    canvas.glow(placeOf({x - 1, 1.6 * size - 5}), qRound(size * looks.size), 0xFF5F7D,
                0.7 * opacity * (1 - looks.droop));

    const int lid = qRound(steps * std::max(pose.blink, looks.droop));
    const int mood = looks.isDazed ? dazed : pose.joy > 0.25 ? smiling : lid;
    // Each looks towards the nose.
    const int way = pose.facing * out < 0 ? -1 : 1;
    const int quarters = qRound(4 * size * looks.size);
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
            paintEyeball(painter, 1.0 * lid / steps, looks.colour);
        }
    };
    canvas.stamp({SpriteKey::Kind::Eye, way * (10'000 * quarters + 100 * width + mood),
                  lid > 0 ? looks.colour.rgb() : 0},
                 squareOf(0.3 * quarters), placeOf({x, -5}), opacity, paint);
}

/// Paints a fish that faces right, with the middle of its body at the origin. It turns by way of
/// facing the viewer, so each part has a place along the body and a distance out from the spine.
class FishPainter {
public:
    FishPainter(QPainter& painter, const Pose& pose, const Looks& looks)
        : painter_(painter), pose_(pose), looks_(looks), side_(sideOf(pose)),
          front_(std::sqrt(1 - side_ * side_)), half_(21 * looks.plumpness) {}

    void paint();

private:
    double across(double along, double out = 0) const { return along * side_ - out * front_; }
    QPainterPath body() const;
    void fillFin(const QPainterPath& veil, const QPolygonF& root);
    void paintTail();
    void paintBackFins();
    void paintSideFin(double out);
    void paintMarkings();

    void paintMouth();

    QPainter& painter_;
    const Pose& pose_;
    const Looks& looks_;
    /// How much is seen from the side and how much from the front: a cosine and its sine.
    double side_;
    double front_;
    double half_;
};

QPainterPath FishPainter::body() const {
    const double girth = 16.5 * looks_.plumpness;
    const double middle = across(4);
    const double nose = std::hypot(26 * side_, girth * front_);
    const double rear = std::hypot(32 * side_, girth * front_);
    // Seen from the side it tapers to the tail; from the front both halves are alike.
    const double stalk = 4 * side_;
    const QPointF waist(middle - rear * std::lerp(1, 0.78, side_),
                        half_ * std::lerp(0.55, 0.4, side_));
    const double shoulder = middle - rear * std::lerp(0.55, 0.48, side_);
    QPainterPath path({middle + nose, 2 * side_});
    path.cubicTo(middle + nose, -half_ * 0.55, middle + nose * 0.55, -half_, middle, -half_);
    path.cubicTo(shoulder, -half_, waist.x(), -waist.y(), middle - rear, -stalk);
    path.quadTo(middle - rear - stalk / 2, 0, middle - rear, stalk);
    path.cubicTo(waist.x(), waist.y(), shoulder, half_, middle, half_);
    path.cubicTo(middle + nose * 0.55, half_, middle + nose, half_ * 0.55, middle + nose,
                 2 * side_);
    return path;
}

/// A fin grows from the origin: a pale veil, and over it a darker root.
void FishPainter::fillFin(const QPainterPath& veil, const QPolygonF& root) {
    painter_.fillPath(veil, withAlpha(mix(looks_.colour, cream, 0.34), 0.84));
    painter_.setBrush(withAlpha(mix(looks_.colour, looks_.back, 0.7), 0.85));
    painter_.drawPolygon(root);
}

void FishPainter::paintTail() {
    const PainterScope scope(painter_);
    const double sweep = std::sin(std::copysign(1, pose_.facing) * pose_.tailFacing * fullTurn / 4);
    painter_.translate(across(-24), 0);
    painter_.rotate(std::sin(pose_.beat) * (8 + 10 * pose_.effort) * side_);
    painter_.scale(sweep * looks_.finSize * (0.9 + 0.1 * std::cos(2 * pose_.beat)), looks_.finSize);
    const double lag = 3.5 * std::cos(pose_.beat);
    QPainterPath tail({1, -4});
    tail.cubicTo(-7, -14, -19, -24 + lag, -32, -22 + lag);
    tail.cubicTo(-34, -13 + lag, -27, -4, -19, 0);
    tail.cubicTo(-27, 4, -34, 13 + lag, -32, 22 + lag);
    tail.cubicTo(-19, 24 + lag, -7, 14, 1, 4);
    fillFin(tail, {{1, -4},
                   {-11, -13.5 + lag / 3},
                   {-27, -20 + lag},
                   {-12, -8},
                   {-26, -11 + lag / 2},
                   {-11, -2},
                   {-11, 2},
                   {-26, 11 + lag / 2},
                   {-12, 8},
                   {-27, 20 + lag},
                   {-11, 13.5 + lag / 3},
                   {1, 4}});
}

void FishPainter::paintBackFins() {
    const double flutter = 1.6 * std::sin(pose_.beat - 1);
    const auto paintAt = [&](double y, double height, double length) {
        const PainterScope scope(painter_);
        painter_.translate(across(2), y);
        painter_.scale(std::max(side_, 0.18) * length, height * looks_.finSize);
        QPainterPath fin({12, 2});
        fin.cubicTo(6, -15, -11, -17, -24 + flutter, -7);
        fin.quadTo(-18, 1, -21, 11);
        fillFin(fin, {{11, 2},
                      {1, -9.5},
                      {1, -2},
                      {-9, -10.5},
                      {-7, -1},
                      {-19 + flutter, -7},
                      {-14, 1},
                      {-18, 10}});
    };
    paintAt(3 - half_, looks_.hasBands ? 1.3 : 1, 1);
    paintAt(half_ - 3, -0.7, 0.62);
}

/// `out` is 1 for the near fin and -1 for the far one, which only shows in a turn.
void FishPainter::paintSideFin(double out) {
    const PainterScope scope(painter_);
    painter_.translate(across(3, out * 14 * looks_.plumpness), 1 + 3 * front_);
    painter_.scale(out * looks_.finSize, looks_.finSize);
    painter_.rotate(16 * std::sin(pose_.beat * 0.7) + 6);
    QPainterPath fin;
    fin.cubicTo(-5, -7, -15, -8, -16, -2);
    fin.cubicTo(-15, 4, -6, 5, 0, 0);
    painter_.fillPath(fin, withAlpha(mix(looks_.colour, looks_.back, 0.75), 0.9));
}

void FishPainter::paintMarkings() {
    const PainterScope scope(painter_);
    painter_.scale(std::max(side_, 0.05), looks_.plumpness);
    const auto crescent = [this](QPointF from, QPointF via, QPointF to, QPointF back,
                                 const QColor& colour) {
        QPainterPath path = curve(from, via, to);
        path.quadTo(back, from);
        painter_.fillPath(path, withAlpha(colour, colour.alphaF() * side_));
    };
    if (looks_.hasBands) {
        crescent({5, -21}, {-9, -2}, {5, 20}, {5, -2}, Qt::white);
        crescent({-10, -17}, {-22, -1}, {-10, 17}, {-10, -1}, Qt::white);
    } else {
        for (const QPointF scale : {QPointF(-3, -11), QPointF(-10, -9), QPointF(-17, -4)}) {
            crescent(scale - QPointF(0, 3.4), scale - QPointF(5, 0), scale + QPointF(0, 3.4),
                     scale - QPointF(2.4, 0), withAlpha(cream, 0.55));
        }
    }
    crescent({9, -11}, {1, -1}, {10, 9}, {4, -1}, withAlpha(looks_.back, 0.65));
    crescent({-9, -15}, {3, -22}, {17, -15}, {3, -16.5}, withAlpha(Qt::white, 0.5));
}

void FishPainter::paintMouth() {
    const double open = std::max(pose_.gape * (1 - pose_.gulp), 0.7 * clamp01(4 * pose_.joy - 1));
    if (open > 0.2) {
        const QPointF middle(across(24.6), 7);
        fillEllipse(painter_, middle, 2.4 + 1.9 * open, 4.6 * open, QColor(0x5A1230));
        fillEllipse(painter_, middle + QPointF(0, 2.6 * open), 2.4, 1.7 * open, QColor(0xFF7E8E));
        return;
    }
    const double smile = looks_.isDazed ? -2 : 4 - 10 * looks_.droop;
    painter_.strokePath(curve({across(28.6, -4.5), 6}, {across(25.5), 6 + smile},
                              {across(22, 4.5), 5.6 + 3 * looks_.droop}),
                        roundPen(withAlpha(ink, 0.75), 1.3));
}

void FishPainter::paint() {
    painter_.setPen(Qt::NoPen);

    paintTail();
    paintBackFins();
    if (front_ > 0.4) {
        paintSideFin(-1);
    }
    painter_.fillPath(body(), verticalGradient(-half_, half_,
                                               {{0, looks_.back},
                                                {0.36, looks_.colour},
                                                {0.55, mix(looks_.colour, cream, 0.12)},
                                                {0.82, cream},
                                                {1, mix(cream, looks_.colour, 0.4)}}));
    paintMarkings();
    paintSideFin(1);

    paintMouth();
}

} // namespace

Looks parentLooks(const Parent& parent, std::size_t seat) {
    const double fullness = std::min(parent.load, Game::loadStages - 1) / (Game::loadStages - 1.0);
    const bool hasStars = parent.multiplier > 1;
    const bool isFather = seat > 0;
    const auto series = [fullness](QRgb empty, QRgb full, QRgb shade) {
        const QColor colour = mix(empty, full, fullness);
        return std::pair(colour, mix(colour, shade, 0.55));
    };
    // The blues stay pale, so that she never vanishes against the water.
    const auto [colour, back] = isFather   ? series(0xA8EC6E, 0x3FD08A, 0x0A8068)
                                : hasStars ? series(0xB5F0FF, 0x58C4FF, 0x2457D6)
                                           : series(0xFFB844, 0xFF6F35, 0xD0302A);
    return {.colour = colour,
            .back = back,
            .size = 0.95,
            .plumpness = 0.96 + 0.018 * std::min(parent.load, Journey::fullLoad),
            .beads = parent.load,
            .hasStars = hasStars,
            .hasBands = isFather,
            .isDazed = parent.dazed > 0};
}

Looks babyLooks(double hunger, double growth) {
    const double pallor = std::min(qFloor(hunger * Game::hungerStages), Game::hungerStages - 1) /
                          (Game::hungerStages - 1.0);
    return {.colour = mix(mix(0xFF8447, 0xFF7A8A, growth), 0xD5DCE3, pallor),
            .back = mix(mix(0xD9503A, 0xC22F78, growth), 0x93A0B0, pallor),
            .size = std::lerp(0.5, 0.95, growth),
            .plumpness = std::lerp(1.2, 0.94, growth),
            .eyeSize = std::lerp(1.42, 1.05, growth),
            .finSize = std::lerp(0.85, 1.35, growth),
            .droop = 0.7 * pallor * pallor};
}

void paintFish(Canvas& canvas, const Pose& pose, const Looks& looks, double opacity) {
    canvas.draw(pose.position, opacity, [&](QPainter& painter) {
        painter.setTransform(postureOf(pose, looks), true);
        FishPainter(painter, pose, looks).paint();
    });
    paintBeads(canvas, pose, looks);
    paintEye(canvas, pose, looks, -1, opacity);
    paintEye(canvas, pose, looks, 1, opacity);
}

} // namespace quartet::fish
