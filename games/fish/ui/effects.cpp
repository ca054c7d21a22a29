#include "games/fish/ui/effects.h"

#include "common/ui/painting.h"
#include "common/ui/theme.h"
#include "games/fish/ui/camera.h"

#include <QLocale>
#include <QPainterPath>

namespace quartet::fish {
namespace {

constexpr double rewardSeconds = 1.3;

void strokeCircle(QPainter& painter, QPointF centre, double radius, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void paintRing(QPainter& painter, const Waves::Ring& ring) {
    const QPointF centre = toQt(ring.centre);
    const double reach = Waves::lineWidth / 2 + Waves::glowBlur;
    const double outer = ring.radius + reach;
    QRadialGradient glow(centre, outer);
    glow.setStops({{(ring.radius - reach) / outer, withAlpha(Qt::white, 0)},
                   {ring.radius / outer, withAlpha(Qt::white, ring.opacity * 0.6)},
                   {1, withAlpha(Qt::white, 0)}});
    strokeCircle(painter, centre, ring.radius, QPen(glow, 2 * reach));
    const QColor colour = ring.kind == Event::Kind::Ate ? QColor(Qt::white) : QColor(203, 91, 0);
    strokeCircle(painter, centre, ring.radius,
                 QPen(withAlpha(colour, ring.opacity), Waves::lineWidth));
}

void paintHeart(QPainter& painter, QPointF centre, double size, double opacity) {
    QPainterPath heart({0, 1});
    heart.cubicTo(-1.7, -0.2, -0.7, -1.4, 0, -0.45);
    heart.cubicTo(0.7, -1.4, 1.7, -0.2, 0, 1);
    painter.fillPath(QTransform::fromScale(size, size).map(heart).translated(centre),
                     withAlpha(QColor(0xFF7D9E), opacity));
}

void paintPoints(QPainter& painter, QPointF centre, int points, double opacity) {
    QFont font = fontFor(TextStyle::Title);
    font.setPixelSize(21);
    // As a shape the text glides, where glyphs would jump from pixel to pixel.
    QPainterPath text;
    text.addText(0, 0, font, '+' + QLocale().toString(points));
    text.translate(centre - text.boundingRect().center());
    painter.strokePath(text, roundPen(withAlpha(QColor(0x0B1B3A), opacity * 0.7), 4));
    painter.fillPath(text, withAlpha(QColor(0xFFF2C4), opacity));
}

} // namespace

void Effects::add(const Event& event, double seconds) {
    waves_.start(event, seconds);
    if (event.kind == Event::Kind::Fed) {
        std::erase_if(rewards_, [seconds](const Reward& reward) {
            return seconds - reward.startSeconds > rewardSeconds;
        });
        rewards_.push_back({event, seconds});
    }
}

void Effects::paintWaves(QPainter& painter, double seconds) const {
    for (const Waves::Ring& ring : waves_.ringsAt(seconds)) {
        paintRing(painter, ring);
    }
}

void Effects::paintRewards(QPainter& painter, double seconds) const {
    for (const Reward& reward : rewards_) {
        const double age = (seconds - reward.startSeconds) / rewardSeconds;
        if (age < 0 || age >= 1) {
            continue;
        }
        const double opacity = clamp01((1 - age) * 3);
        const double rise = easeOut(age);
        // Near the surface there is no room above the baby.
        const QPointF start(reward.feeding.where.x, std::max(reward.feeding.where.y, 95.0));
        for (const double side : {-1.0, 0.15, 1.0}) {
            const QPointF drift(side * (10 + 26 * rise) + 3 * std::sin(age * 9 + side * 2),
                                -14 - rise * (36 + 12 * side * side * side));
            paintHeart(painter, start + drift, 7 * easeOutBack(age * 4), opacity);
        }
        paintPoints(painter, start - QPointF(0, 42 + 38 * rise), reward.feeding.points, opacity);
    }
}

} // namespace quartet::fish
