#include "games/fish/art/deep_art.h"

#include "games/fish/art/deep_creature_art.h"

#include <QtMath>

namespace quartet::fish {
namespace {

using Kind = SpriteKey::Kind;

void paintSnore(Canvas& canvas, Point head, double way, double seconds, double opacity) {
    for (int letter = 0; letter < 2; ++letter) {
        const double rise = std::fmod(0.35 * seconds + 0.25 + 0.5 * letter, 1);
        canvas.label(head + Point{way * (8 + 16 * rise), -26 * rise}, "z", 12 + 4 * letter,
                     0xE3ECF7, opacity * std::sin(rise * fullTurn / 2));
    }
}

void paintPuff(QPainter& painter, double radius) {
    QRadialGradient ink({0, radius / 8}, radius);
    ink.setStops({{0, 0x120826},
                  {0.6, 0x1B0C38},
                  {0.8, withAlpha(0x4A2580, 0.8)},
                  {1, withAlpha(0x6A3FB0, 0)}});
    fillCircle(painter, {0, radius / 8}, radius, ink);
}

} // namespace

void paintWave(Canvas& canvas, const Wave& wave, bool reducedMotion) {
    constexpr double lingerSeconds = 0.3;
    const double radius = wave.radius();
    const double opacity = clamp01(1 - (wave.age - wave.reach / Wave::speed) / lingerSeconds) *
                           (1 - 0.3 * radius / wave.reach);
    const QRgb colour = wave.source == Wave::Source::Meal ? gold : 0xBFFFF2;
    canvas.ring(wave.centre, radius, wave.source == Wave::Source::Meal ? 4 : 2.5,
                withAlpha(colour, opacity));
    // Foam falls behind the rim.
    const int specks = reducedMotion ? 0 : qRound(wave.reach / 5);
    for (int speck = 0; speck < specks; ++speck) {
        const double behind = 0.04 + 0.13 * std::fmod(speck * 0.618, 1);
        canvas.dot(wave.centre + polar(fullTurn * speck / specks, radius * (1 - behind)),
                   behind < 0.1 ? 1.5 : 1, colour, opacity * (1 - 3 * behind));
    }
}

void paintClam(Canvas& canvas, const Clam& clam, double opacity, bool reducedMotion) {
    constexpr int steps = 5;
    const double sinceWoken = Clam::openSeconds - clam.open;
    const int step = qRound(steps * clamp01(4 * std::min(sinceWoken, clam.open)));
    opacity *= clamp01(2 * clam.age);
    canvas.stamp({Kind::Clam, step}, {-44, -48, 88, 84}, clam.position, opacity,
                 [step](QPainter& painter) { paintClam(painter, 1.0 * step / steps); });
    if (clam.open == 0) {
        paintSnore(canvas, clam.position + Point{14, -26}, 1, reducedMotion ? 0 : clam.age,
                   opacity);
    }
}

void paintInk(Canvas& canvas, const Ink& ink, bool reducedMotion) {
    constexpr int puffs = 8;
    const double swirl = reducedMotion ? 0 : ink.age;
    const double opacity = ink.thickness() * clamp01(6 * ink.age);
    const auto stampPuff = [&](Point place, int radius) {
        canvas.stamp({Kind::Ink, radius}, squareOf(1.15 * radius), place, opacity,
                     [radius](QPainter& painter) { paintPuff(painter, radius); });
    };
    // A cloud that is cleared flies apart.
    const double spread = ink.radius() * (0.66 + 0.3 * (1 - ink.thickness()));
    for (int puff = 0; puff < puffs; ++puff) {
        const double out = spread + 4 * std::sin(1.3 * swirl + 2.4 * puff);
        stampPuff(ink.position + polar(fullTurn * puff / puffs + swirl / 6, out),
                  puff % 2 == 0 ? 50 : 42);
    }
    stampPuff(ink.position, 72);
}

void paintMoray(Canvas& canvas, const Hazard& moray, const Pose& pose, double opacity) {
    constexpr double coilGap = 8;
    constexpr double neck = 34;
    const int way = moray.home.x < journeyWidth / 2 ? 1 : -1;
    const auto stampFacing = [&](SpriteKey key, double radius, Point place, const auto& paint) {
        key.detail = way > 0 ? 1 : 0;
        canvas.stamp(key, squareOf(radius), place, opacity, [&](QPainter& painter) {
            painter.scale(way, 1);
            paint(painter);
        });
    };
    const Point den = moray.home - Point{way * 12.0, 0};
    const auto stampDen = [&](bool isRim) {
        stampFacing({Kind::Den, isRim ? 1 : 0}, 60, den,
                    [isRim](QPainter& painter) { paintDen(painter, isRim); });
    };
    stampDen(false);

    const bool isAsleep = moray.phase == Hazard::Phase::Roaming || !moray.isActive();
    const Point course = withLength(isAsleep ? Point{1.0 * way, 0} : moray.aim - moray.home, 1);
    const double out = length(pose.position - moray.home);
    for (int coil = qFloor((out + 12 - neck) / coilGap); coil >= 0; --coil) {
        const double back = neck + coil * coilGap;
        const double wiggle = std::sin(back / 30 - 9 * moray.age) * 7 *
                              clamp01(std::min(back - neck, out - back) / 50);
        stampFacing({Kind::Coil, coil % 5}, 25,
                    pose.position - course * back + Point{-course.y, course.x} * wiggle,
                    [coil](QPainter& painter) { paintMorayCoil(painter, coil % 5); });
    }
    const int jaw = isAsleep ? -1 : qRound(3 * pose.gape);
    QTransform posture = QTransform::fromTranslate(pose.position.x, pose.position.y);
    posture.scale(way, 1).rotateRadians(std::atan2(course.y, way * course.x));
    canvas.stampTurned({Kind::Hazard, jaw, static_cast<unsigned>(HazardKind::Moray)},
                       {-44, -24, 72, 54}, 1, posture, opacity, [jaw](QPainter& painter) {
                           paintMorayHead(painter, std::max(0, jaw) / 3.0, jaw < 0);
                       });
    stampDen(true);
    if (moray.phase == Hazard::Phase::Roaming) {
        paintSnore(canvas, pose.position + Point{way * 14.0, -22}, way, moray.age, opacity);
    }
}

} // namespace quartet::fish
