#include "games/fish/art/ambience.h"

#include "common/core/random.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

using Kind = SpriteKey::Kind;

constexpr int dustSpecks = 30;
constexpr int planktonSpecks = 44;

QPainterPath whale() {
    QPainterPath path({130, -2});
    path.cubicTo(122, -34, 40, -38, -30, -22);
    path.quadTo(-40, -30, -50, -29);
    path.quadTo(-48, -22, -56, -16);
    path.quadTo(-90, -8, -108, -14);
    path.quadTo(-116, -34, -138, -38);
    path.quadTo(-130, -24, -126, -14);
    path.quadTo(-134, -6, -142, 6);
    path.quadTo(-120, 6, -108, -4);
    path.quadTo(-50, 26, 22, 30);
    path.quadTo(12, 50, -8, 62);
    path.quadTo(34, 58, 52, 30);
    path.cubicTo(100, 28, 130, 16, 130, -2);
    return path;
}

QPainterPath turtle() {
    QPainterPath path({30, -6});
    path.cubicTo(18, -32, -30, -30, -44, 2);
    path.quadTo(-58, 8, -62, 18);
    path.quadTo(-44, 18, -32, 10);
    path.quadTo(-10, 15, 8, 12);
    path.quadTo(2, 30, -16, 42);
    path.quadTo(22, 38, 28, 8);
    path.quadTo(40, 2, 50, 3);
    path.cubicTo(68, 2, 62, -18, 46, -13);
    path.quadTo(38, -8, 30, -6);
    return path;
}

QPainterPath manta() {
    QPainterPath path({44, -7});
    path.quadTo(26, -10, 20, -18);
    path.quadTo(6, -42, -30, -46);
    path.quadTo(-14, -20, -32, -2);
    path.quadTo(-70, 2, -112, -6);
    path.quadTo(-70, 6, -32, 3);
    path.quadTo(-20, 22, -40, 50);
    path.quadTo(6, 44, 20, 18);
    path.quadTo(28, 10, 46, 8);
    path.quadTo(26, 1, 44, -7);
    return path;
}

QPainterPath seal() {
    QPainterPath path({74, -6});
    path.cubicTo(66, -22, 48, -22, 34, -18);
    path.cubicTo(0, -30, -44, -16, -70, -4);
    path.quadTo(-84, -18, -98, -16);
    path.quadTo(-88, -2, -96, 14);
    path.quadTo(-80, 12, -70, 5);
    path.quadTo(-34, 22, 6, 20);
    path.quadTo(0, 34, -16, 44);
    path.quadTo(16, 42, 28, 16);
    path.quadTo(44, 6, 58, 4);
    path.quadTo(76, 3, 74, -6);
    return path;
}

QPainterPath sunfish() {
    QPainterPath path({52, 8});
    path.cubicTo(44, -14, 18, -24, -2, -22);
    path.quadTo(-12, -42, -30, -47);
    path.quadTo(-24, -30, -28, -16);
    path.cubicTo(-48, -10, -48, 26, -28, 32);
    path.quadTo(-24, 46, -30, 63);
    path.quadTo(-12, 58, -2, 38);
    path.cubicTo(18, 40, 44, 30, 52, 8);
    return path;
}

QPainterPath oarfish() {
    QPainterPath path({128, 4});
    path.quadTo(126, -10, 114, -12);
    for (const double plume : {0.0, 9.0, 18.0}) {
        path.quadTo(114 - plume, -36, 88 - 1.6 * plume, plume / 2 - 44);
        path.quadTo(108 - plume, -32, 106 - plume, -13);
    }
    path.cubicTo(40, -20, 30, 16, -20, 8);
    path.cubicTo(-70, 0, -80, -24, -142, -6);
    path.cubicTo(-84, -12, -70, 16, -20, 26);
    path.cubicTo(36, 36, 50, 2, 104, 11);
    path.quadTo(122, 14, 128, 4);
    return path;
}

void paintVisitor(Canvas& canvas, ReefKind reef, const Stage& stage) {
    using Visitors = std::array<QPainterPath (*)(), tidesToRaise>;
    const Visitors visitors =
        reef == ReefKind::Coral
            ? Visitors{turtle, manta, whale, turtle, whale, manta, turtle, whale}
            : Visitors{seal, sunfish, seal, sunfish, oarfish, seal, oarfish, oarfish};
    const std::size_t hour = hourOf(stage);
    const Daylight& day = daylightOf(reef, hour);
    const double way = hour % 2 == 0 ? 1 : -1;
    // It comes once the light has changed.
    const double progress = (stage.seconds() - calmSeconds) / (tideSeconds - calmSeconds);
    const Point place{journeyWidth / 2 + way * (progress - 0.5) * 900,
                      175 + 26 * std::sin(progress * 7 + way)};
    const auto paint = [&](QPainter& painter) {
        painter.scale(way, 1);
        const QPainterPath shape = visitors.at(hour)();
        painter.fillPath(
            shape,
            verticalGradient(-40, 60,
                             {{0, withAlpha(mix(day.water[3], day.light, 0.55 * day.glow), 0.34)},
                              {1, withAlpha(mix(day.water[4], day.light, 0.25 * day.glow), 0.3)}}));
        // At night it wears the plankton like stars.
        Random random(hour);
        for (int spot = 0; spot < 150 && day.glow > 0.5; ++spot) {
            const double x = random.between(-130, 130);
            if (const QPointF at(x, random.between(-36, 50)); shape.contains(at)) {
                fillGlow(painter, at, random.between(1.5, 3.6), withAlpha(day.light, 0.8));
            }
        }
    };
    canvas.stamp({Kind::Guest, static_cast<int>(hour)}, {-144, -48, 288, 112}, place,
                 clamp01(10 * std::min(progress, 1 - progress)), paint);
}

void paintMinnow(Canvas& canvas, Point place, int length, QRgb colour, double opacity) {
    const double size = std::abs(length);
    canvas.stampFaded({Kind::Minnow, length, colour}, {-size, -size / 2, 2 * size, size}, place,
                      opacity, [=](QPainter& painter) {
                          painter.scale(length, size);
                          QPainterPath shape = curve({0.9, 0}, {0.3, -0.7}, {-0.5, -0.05});
                          shape.lineTo(-0.95, -0.34);
                          shape.quadTo(-0.75, 0, -0.95, 0.34);
                          shape.lineTo(-0.5, 0.05);
                          shape.quadTo(0.3, 0.7, 0.9, 0);
                          painter.fillPath(shape, QColor(colour));
                      });
}

void paintShoal(Canvas& canvas, double way, double depth, double seconds) {
    constexpr double margin = 120;
    const QRectF& visible = canvas.visible();
    const double along =
        std::fmod(3.1 * depth + seconds * 17, visible.width() + 2 * margin) - margin;
    Random random(static_cast<std::uint64_t>(depth));
    for (int minnow = 0; minnow < 16; ++minnow) {
        const double angle = random.between(0, fullTurn);
        const Point offset = polar(angle, std::sqrt(random.between(0, 1)));
        const double x = (way > 0 ? visible.left() + along : visible.right() - along) +
                         80 * offset.x + 6 * std::sin(seconds * 0.9 + minnow);
        paintMinnow(canvas, {x, depth + 24 * offset.y + 16 * std::sin(x / 75)},
                    qRound(way) * (5 + minnow % 3), 0xBFE6F5, 0.2);
    }
}

} // namespace

void paintDistantLife(Canvas& canvas, const Sight& sight, double seconds) {
    if (sight.stage && !sight.stage->isEnding) {
        paintVisitor(canvas, sight.reef, *sight.stage);
    }
    paintShoal(canvas, 1, 255, seconds);
    paintShoal(canvas, -1, 120, seconds);
}

void paintDrift(Canvas& canvas, double glow, double seconds) {
    const QRectF& visible = canvas.visible();
    Random random(11);
    const auto drift = [&](int index, double speed) {
        const double across = random.between(0, 1);
        const double height = std::fmod(random.between(0, 1) + seconds * speed, 1);
        const Point place{visible.left() + across * visible.width() +
                              14 * std::sin(seconds * 0.6 + index),
                          visible.bottom() - height * visible.height()};
        return std::pair(place, clamp01(12 * std::min(height, 1 - height)));
    };
    for (int speck = 0; speck < dustSpecks; ++speck) {
        const double nearness = random.between(0.3, 1);
        const auto [place, opacity] = drift(speck, 0.012 * nearness);
        // Dust shows only by daylight.
        canvas.dot(place, 0.4 + nearness, 0xCFF7FF, 0.4 * nearness * opacity * (1 - glow));
    }
    for (int bubble = 0; bubble < 9; ++bubble) {
        const auto [place, opacity] = drift(bubble, 0.05 + 0.006 * bubble);
        canvas.bubble(place, 2 + bubble % 3, 0.45 * opacity);
    }
    for (int speck = 0; speck < planktonSpecks * glow; ++speck) {
        const auto [place, opacity] = drift(speck, 0.004);
        const double twinkle = 0.6 + 0.4 * std::sin(seconds * 1.3 + 2.4 * speck);
        canvas.dot(place, speck % 4 == 0 ? 1.5 : 1, speck % 3 == 0 ? 0xF08CFF : 0x4DFFD2,
                   opacity * twinkle * clamp01(planktonSpecks * glow - speck));
    }
}

void paintWelcome(Canvas& canvas, Point leader, double sinceRaised) {
    constexpr std::array<QRgb, 3> colours{0x7DFFE0, 0xFFA8EE, 0xFFE9A0};
    constexpr int minnows = 45;
    const double following = clamp01((sinceRaised - Journey::farewellSeconds) / 2.5);
    for (int minnow = 0; minnow < minnows; ++minnow) {
        const double angle = fullTurn * minnow / minnows + sinceRaised * 0.7;
        const double radius =
            215 + 26 * std::sin(minnow * 2.4) + 500 * (1 - easeOut(sinceRaised / 3.5));
        const Point ring = polar(angle, radius);
        const Point trail{-12 - 4.5 * minnow, 52 * std::sin(minnow * 2.4 + sinceRaised)};
        const double share = following * following * (3 - 2 * following);
        const Point place =
            between({journeyWidth / 2 + 1.45 * ring.x, 235 + 0.62 * ring.y}, leader + trail, share);
        const QRgb colour = colours.at(static_cast<std::size_t>(minnow) % colours.size());
        const double opacity = clamp01(std::min(sinceRaised, endingSeconds - sinceRaised));
        canvas.glow(place, 13, colour, 0.5 * opacity);
        paintMinnow(canvas, place, ring.y < 0 || following > 0.2 ? 10 : -10, colour, opacity);
    }
}

} // namespace quartet::fish
