#include "games/fish/art/star_art.h"

#include "games/fish/art/gauges.h"

#include <QLocale>
#include <QtMath>

namespace quartet::fish {
namespace {

using Kind = SpriteKey::Kind;

/// It fills with gold from below, and only shines when `share` is 1.
void stampStar(Canvas& canvas, Point place, int radius, double share, double opacity = 1) {
    constexpr int levels = 10;
    // Its top point is too thin to be missed, so it stays well short of that until it is won.
    const int level = share >= 1 ? levels : qFloor(0.75 * share * levels);
    const auto paint = [=](QPainter& painter) {
        const QPainterPath star = starPath(5, radius, 0.5 * radius);
        const bool isWon = level == levels;
        if (isWon) {
            fillGlow(painter, {}, 1.8 * radius, withAlpha(gold, 0.6));
        }
        painter.fillPath(star, withAlpha(0x0A1230, 0.5));
        {
            const PainterScope scope(painter);
            painter.setClipRect(
                squareOf(radius).translated(0, 1.8 * radius * (levels - level) / levels));
            painter.fillPath(star, verticalGradient(-radius, radius,
                                                    {{0, 0xFFF6C2}, {0.5, gold}, {1, 0xF5A623}}));
        }
        painter.strokePath(
            star, roundPen(withAlpha(Qt::white, isWon ? 0.95 : 0.55), 0.7 + radius / 24.0));
    };
    if (radius > 0) {
        canvas.stamp({Kind::Star, radius, static_cast<unsigned>(level)}, squareOf(1.7 * radius),
                     place, opacity, paint);
    }
}

/// What the first star is for: getting to the end.
void stampFlag(Canvas& canvas, Point place, double opacity) {
    canvas.stamp({Kind::Flag}, squareOf(9), place, opacity, [](QPainter& painter) {
        painter.setPen(roundPen(QColor(0xE3ECF7), 1.5));
        painter.setBrush(QColor(0xE3ECF7));
        painter.drawPolygon(QPolygonF{{-4, 7}, {-4, -6}, {5, -2.5}, {-4, 1}});
    });
}

/// What the second is for: keeping every heart.
void stampHeart(Canvas& canvas, Point place, bool isKept, double opacity) {
    canvas.stamp({Kind::Heart, -2, isKept ? 1U : 0U}, squareOf(9), place, opacity,
                 [isKept](QPainter& painter) {
                     painter.fillPath(heartPath(6.5), withAlpha(0xE3ECF7, isKept ? 1 : 0.4));
                     if (!isKept) {
                         painter.setPen(roundPen(QColor(Qt::white), 1.5));
                         painter.drawLine(QPointF(-6, 6), QPointF(6, -6));
                     }
                 });
}

void stampGoal(Canvas& canvas, Point place, const TideStars& stars, double opacity) {
    const QLocale locale;
    canvas.label(place,
                 locale.toString(std::min(stars.points, stars.goal)) + '/' +
                     locale.toString(stars.goal),
                 13, 0xE3ECF7, opacity);
}

} // namespace

void paintStarGauge(Canvas& canvas, Point right, const TideStars& stars, double progress) {
    constexpr int width = 232;
    constexpr int radius = 9;
    const auto at = [right](double x) { return right + Point{x - width, 0}; };
    stampPlate(canvas, at(0), width);
    stampStar(canvas, at(20), radius, progress);
    stampFlag(canvas, at(39), 1);
    // It is as good as won, but not yet.
    stampStar(canvas, at(65), radius, stars.lostNoHeart ? 1 : 0);
    stampHeart(canvas, at(84), stars.lostNoHeart, 1);
    stampStar(canvas, at(111), radius, 1.0 * stars.points / std::max(1, stars.goal));
    stampGoal(canvas, at(172), stars, 1);
}

void paintAward(Canvas& canvas, Point middle, const TideStars& stars, double age, double opacity) {
    constexpr int radius = 28;
    constexpr int gap = 84;
    const std::array won{true, stars.lostNoHeart, stars.meetsGoal()};
    for (int star = 0; const bool isWon : won) {
        const Point place = middle + Point{gap * (star - 1.0), 0};
        const double pop = (age - 0.3 * ++star) / 0.35;
        stampStar(canvas, place, radius, 0, opacity * (isWon ? clamp01(1 - pop) : 1));
        if (isWon) {
            stampStar(canvas, place, 2 * qRound(radius / 2.0 * easeOutBack(pop)), 1, opacity);
        }
    }
    const Point below = middle + Point{0, radius + 22};
    stampPlate(canvas, below - Point{gap + 56, 0}, 2 * (gap + 56), opacity);
    stampFlag(canvas, below - Point{gap, 0}, opacity);
    stampHeart(canvas, below, stars.lostNoHeart, opacity);
    stampGoal(canvas, below + Point{gap, 0}, stars, opacity);
}

} // namespace quartet::fish
