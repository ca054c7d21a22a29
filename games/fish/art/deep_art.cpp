#include "games/fish/art/deep_art.h"

#include "games/fish/art/deep_creature_art.h"

#include <QtMath>

namespace quartet::fish {
namespace {

using Kind = SpriteKey::Kind;

/// A ring of any size is put together from pieces this far apart, since stroking one is slow.
constexpr double rippleGap = 12;

void paintSnore(Canvas& canvas, Point head, double way, double seconds, double opacity) {
    for (int letter = 0; letter < 2; ++letter) {
        const double rise = std::fmod(0.35 * seconds + 0.25 + 0.5 * letter, 1);
        canvas.label(head + Point{way * (8 + 16 * rise), -26 * rise}, "z", 12 + 4 * letter,
                     0xE3ECF7, opacity * std::sin(rise * fullTurn / 2));
    }
}

/// A piece of a wave that runs to the right. It fades towards both ends, where the next ones lie.
void paintRipple(QPainter& painter, const QColor& colour, double depth) {
    const QRectF piece(-depth, -rippleGap, depth + 2, 2 * rippleGap);
    const double rim = depth / piece.width();
    QLinearGradient crest(piece.topLeft(), piece.topRight());
    crest.setStops({{0, withAlpha(colour, 0)},
                    {rim * 0.82, withAlpha(colour, 0.36)},
                    {rim * 0.93, mix(colour, Qt::white, 0.3)},
                    {rim, mix(colour, Qt::white, 0.6)},
                    {1, withAlpha(colour, 0)}});
    painter.fillRect(piece, crest);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(
        piece.adjusted(-2, -2, 2, 2),
        verticalGradient(-rippleGap, rippleGap,
                         {{0, Qt::transparent}, {0.5, Qt::black}, {1, Qt::transparent}}));
}

/// Smoke that curls away at its edge. It has the ink's full radius.
void paintCloud(QPainter& painter, int shape) {
    constexpr int curls = 9;
    constexpr int puffs = 16;
    const auto puff = [&painter](Point middle, double radius, const QColor& colour) {
        QRadialGradient smoke(toQt(middle), radius);
        smoke.setStops({{0.55, colour}, {1, withAlpha(colour, 0)}});
        fillCircle(painter, toQt(middle), radius, smoke);
    };
    for (const auto& [swell, colour] :
         {std::pair(5.0, withAlpha(0x7450C8, 0.2)), {0.0, withAlpha(0x1A0C38, 0.8)}}) {
        Random random(static_cast<std::uint64_t>(shape));
        for (int curl = 0; curl < curls; ++curl) {
            double angle = fullTurn * (curl + random.between(-0.3, 0.3)) / curls;
            const double twist = random.between(0.15, 0.27) * (random.chance(0.7) ? 1 : -1);
            Point place = polar(angle, random.between(48, 66));
            for (int index = 0; index < puffs; ++index) {
                const double radius = 44 * std::pow(0.85, index);
                puff(place, radius + swell, colour);
                angle += twist * index / 5;
                place = place + polar(angle, 2.5 + radius / 6);
            }
        }
    }
    puff({}, 0.95 * Ink::fullRadius, QColor(0x120826));
}

} // namespace

void paintWave(Canvas& canvas, const Wave& wave, bool reducedMotion) {
    constexpr double lingerSeconds = 0.3;
    const double radius = wave.radius();
    const double opacity = clamp01(1 - (wave.age - wave.reach / Wave::speed) / lingerSeconds) *
                           (1 - 0.3 * radius / wave.reach);
    const QRgb colour = wave.source == Wave::Source::Meal ? gold : 0xBFFFF2;
    constexpr int turns = 64;
    const double depth = wave.source == Wave::Source::Meal ? 17 : 11;
    const int ripples = qCeil(1.15 * fullTurn * radius / rippleGap);
    for (int ripple = 0; ripple < ripples; ++ripple) {
        const int turn = qRound(1.0 * turns * ripple / ripples) % turns;
        canvas.stampQuick({Kind::Ripple, turn, colour}, squareOf(21),
                          wave.centre + polar(fullTurn * ripple / ripples, radius), opacity,
                          [=](QPainter& painter) {
                              painter.rotate(360.0 * turn / turns);
                              paintRipple(painter, colour, depth);
                          });
    }
    // Foam falls behind the rim.
    const int specks = reducedMotion ? 0 : qRound(wave.reach / 8);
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
    constexpr int wisps = 12;
    constexpr QRectF bounds = squareOf(1.3 * Ink::fullRadius);
    const double opacity = ink.thickness() * clamp01(6 * ink.age);
    const SpriteKey key{Kind::Ink, std::abs(qRound(ink.position.x)) % 3};
    const auto paint = [key](QPainter& painter) { paintCloud(painter, key.variant); };
    if (const double size = ink.radius() / Ink::fullRadius; size < 1) {
        // It takes too long to paint anew for each size.
        canvas.stampTurned(
            key, bounds, 1,
            QTransform::fromTranslate(ink.position.x, ink.position.y).scale(size, size), opacity,
            paint);
    } else {
        canvas.stamp(key, bounds, ink.position, opacity, paint);
    }
    for (int wisp = 0; wisp < wisps && !reducedMotion; ++wisp) {
        const double out = std::fmod(0.618 * wisp + ink.age / 4, 1);
        canvas.dot(ink.position + polar(2.4 * wisp + 2 * out, out * ink.radius()), 1 + wisp % 2,
                   0x9A70F0, 0.7 * opacity * std::sin(out * fullTurn / 2));
    }
}

void paintMoray(Canvas& canvas, const Hazard& moray, const Pose& pose, double opacity) {
    constexpr double coilGap = 8;
    constexpr double neck = 34;
    constexpr double turnStep = fullTurn / 32;
    const int way = moray.home.x < journeyWidth / 2 ? 1 : -1;
    const auto stampFacing = [&](SpriteKey key, double radius, Point place, const auto& paint) {
        key.variant *= way;
        canvas.stamp(key, squareOf(radius), place, opacity, [&](QPainter& painter) {
            painter.scale(way, 1);
            paint(painter);
        });
    };
    const Point den = moray.home - Point{way * 12.0, 0};
    const auto stampDen = [&](bool isRim) {
        stampFacing({Kind::Den, isRim ? 2 : 1}, 60, den,
                    [isRim](QPainter& painter) { paintDen(painter, isRim); });
    };
    stampDen(false);

    const bool isAsleep = moray.phase == Hazard::Phase::Roaming || !moray.isActive();
    const Point course = withLength(isAsleep ? Point{1.0 * way, 0} : moray.aim - moray.home, 1);
    const double out = length(pose.position - moray.home);
    const double slope = std::atan2(course.y, way * course.x);
    const int turn = qRound(slope / turnStep);
    // Its fin first, so that no piece of that covers the body.
    for (const bool isFin : {true, false}) {
        for (int coil = qFloor((out + 26 - neck) / coilGap); coil >= 0; --coil) {
            const double back = neck + coil * coilGap;
            const double wiggle = std::sin(back / 30 - 9 * moray.age) * 7 *
                                  clamp01(std::min(back - neck, out - back) / 50);
            const int piece = isFin ? 0 : 1 + coil % 5;
            stampFacing({Kind::Coil, 1 + piece, static_cast<unsigned>(turn)}, 25,
                        // Within the den, it turns into the rock.
                        back > out
                            ? moray.home - Point{way * (back - out), 0}
                            : pose.position - course * back + Point{-course.y, course.x} * wiggle,
                        [=](QPainter& painter) {
                            painter.rotate(qRadiansToDegrees(turn * turnStep));
                            paintMorayCoil(painter, piece);
                        });
        }
    }
    const int jaw = isAsleep ? -1 : qRound(3 * pose.gape);
    QTransform posture = QTransform::fromTranslate(pose.position.x, pose.position.y);
    posture.scale(way, 1).rotateRadians(slope);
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
