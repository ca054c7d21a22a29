#include "games/fish/art/gauges.h"

#include "games/fish/art/fruit_art.h"
#include "games/fish/art/gift_art.h"
#include "games/fish/art/grotto_art.h"
#include "games/fish/art/star_art.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

constexpr double inset = 14;
constexpr double plateHalfHeight = 17;
constexpr double heartRadius = 10;
constexpr double heartGap = 27;
constexpr double tideGap = 15;
constexpr double plateGap = 8;

void paintPlate(QPainter& painter, const QRectF& plate) {
    fillRounded(painter, plate, plateHalfHeight, withAlpha(0x0A1230, 0.55));
    strokeRounded(painter, plate, plateHalfHeight, QPen(withAlpha(Qt::white, 0.2), 1));
}

void paintDestination(QPainter& painter, ReefKind reef) {
    if (reef == ReefKind::Coral) {
        QPainterPath moon;
        moon.addEllipse(squareOf(8));
        painter.fillPath(moon.subtracted(moon.translated(4.5, -3)), QColor(0xDDE8FF));
        return;
    }
    Random random(1);
    painter.translate(0, 8);
    painter.scale(0.36, 0.36);
    paintCrystals(painter, {0x7C6CE0, 0x4DD8F0, withAlpha(0xD8FAFF, 0.8)}, random);
}

/// Returns its width, as does the next.
double paintHearts(Canvas& canvas, Point left, int hearts, int most) {
    const QRectF plate(0, -plateHalfHeight, heartGap * most + 16, 2 * plateHalfHeight);
    canvas.stamp({SpriteKey::Kind::Hearts, hearts, static_cast<unsigned>(most)}, plate, left, 1,
                 [&](QPainter& painter) {
                     paintPlate(painter, plate);
                     painter.translate(8 + heartGap / 2, 0);
                     for (int heart = 0; heart < most; ++heart) {
                         if (heart < hearts) {
                             paintHeart(painter, heartRadius);
                         } else {
                             painter.strokePath(heartPath(heartRadius),
                                                roundPen(withAlpha(Qt::white, 0.5), 1.2));
                         }
                         painter.translate(heartGap, 0);
                     }
                 });
    return plate.width();
}

/// A bead for each tide, from a sun to a moon, or to the crystals of the grotto.
double paintDay(Canvas& canvas, Point right, const Sight& sight, const Stage& stage) {
    const int tides = sight.lastTide - sight.firstTide + 1;
    const double first = -36 - tideGap * (tides - 1) - 4;
    const int done = stage.isEnding ? tides : (stage.tide - sight.firstTide) % tidesToRaise;
    const QRectF plate(first - 40, -plateHalfHeight, 40 - first, 2 * plateHalfHeight);
    canvas.stamp({SpriteKey::Kind::Day, done}, plate, right, 1, [&](QPainter& painter) {
        paintPlate(painter, plate);
        painter.fillPath(starPath(10, 9.5, 6).translated(first - 22, 0), QColor(gold));
        for (int tide = 0; tide < tides; ++tide) {
            const QPointF place(first + tideGap * tide, 0);
            if (tide < done) {
                fillCircle(painter, place, 4.5, QColor(gold));
            } else {
                fillCircle(painter, place, tide == done ? 6.2 : 2.2,
                           withAlpha(Qt::white, tide == done ? 0.3 : 0.5));
            }
        }
        painter.translate(-19, 0);
        paintDestination(painter, sight.reef);
    });
    if (done < tides) {
        canvas.arc(right + Point{first + tideGap * done, 0}, 5.2, sight.progress, 2, gold);
    }
    return plate.width();
}

/// One that is held more than once has a figure.
void paintGifts(Canvas& canvas, Point left, const std::vector<Gift>& gifts) {
    constexpr int gap = 29;
    std::vector<Gift> kinds;
    std::ranges::copy_if(allGifts, std::back_inserter(kinds),
                         [&](Gift gift) { return std::ranges::count(gifts, gift) > 0; });
    if (!kinds.empty()) {
        stampPlate(canvas, left, gap * static_cast<int>(kinds.size()) + 14);
    }
    for (Point place = left + Point{7 + gap / 2.0, 0}; const Gift gift : kinds) {
        canvas.stamp({SpriteKey::Kind::Gift, static_cast<int>(gift), 1}, squareOf(15), place, 1,
                     [gift](QPainter& painter) { paintGift(painter, gift, 13); });
        if (const auto count = std::ranges::count(gifts, gift); count > 1) {
            canvas.label(place + Point{9, 9}, QString::number(count), 12, 0xFFFFFF);
        }
        place.x += gap;
    }
}

} // namespace

void stampPlate(Canvas& canvas, Point left, int width, double opacity) {
    const QRectF plate(0, -plateHalfHeight, width, 2 * plateHalfHeight);
    canvas.stamp({SpriteKey::Kind::Plate, width}, plate, left, opacity,
                 [&](QPainter& painter) { paintPlate(painter, plate); });
}

void paintGauges(Canvas& canvas, const Sight& sight) {
    const QRectF& visible = canvas.visible();
    const double y = visible.top() + inset + plateHalfHeight;
    Point left{visible.left() + inset, y};
    if (sight.hearts) {
        const Point last = left + Point{8 + heartGap * (*sight.hearts - 0.5), 0};
        left.x += paintHearts(canvas, left, *sight.hearts, sight.traits.hearts) + plateGap;
        if (isStarving(sight)) {
            // The heart that is at stake has the baby's ring around it.
            canvas.arc(last, 14, (1 - sight.baby.hunger) / (1 - alarmingHunger), 3, Qt::white);
        }
    }
    paintGifts(canvas, left, sight.gifts);
    Point right{visible.right() - inset, y};
    if (sight.stage && sight.lastTide > sight.firstTide) {
        right.x -= paintDay(canvas, right, sight, *sight.stage) + plateGap;
    }
    if (sight.stars && !sight.offer) {
        paintStarGauge(canvas, right, *sight.stars, sight.progress);
    }
    if (sight.slowed > 0) {
        const Point place{visible.left() + inset + 22, y + 48};
        paintFruit(canvas, FruitKind::Hourglass, place);
        canvas.arc(place, 22, sight.slowed / Journey::treatSeconds, 2.5, Qt::white);
    }
}

} // namespace quartet::fish
