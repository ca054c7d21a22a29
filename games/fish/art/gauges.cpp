#include "games/fish/art/gauges.h"

#include "games/fish/art/fruit_art.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

constexpr double inset = 14;
constexpr double plateHalfHeight = 17;
constexpr double heartRadius = 10;
constexpr double heartGap = 27;
constexpr double tideGap = 15;

void paintPlate(QPainter& painter, const QRectF& plate) {
    fillRounded(painter, plate, plateHalfHeight, withAlpha(0x0A1230, 0.55));
    strokeRounded(painter, plate, plateHalfHeight, QPen(withAlpha(Qt::white, 0.2), 1));
}

void paintHearts(Canvas& canvas, Point left, int hearts) {
    const QRectF plate(0, -plateHalfHeight, heartGap * Traits{}.hearts + 16, 2 * plateHalfHeight);
    canvas.stamp({SpriteKey::Kind::Hearts, hearts}, plate, left, 1, [&](QPainter& painter) {
        paintPlate(painter, plate);
        painter.translate(8 + heartGap / 2, 0);
        for (int heart = 0; heart < Traits{}.hearts; ++heart) {
            if (heart < hearts) {
                paintHeart(painter, heartRadius);
            } else {
                painter.strokePath(heartPath(heartRadius),
                                   roundPen(withAlpha(Qt::white, 0.5), 1.2));
            }
            painter.translate(heartGap, 0);
        }
    });
}

/// A bead for each tide, from a sun to a moon.
void paintDay(Canvas& canvas, Point right, const Stage& stage) {
    constexpr double first = -36 - tideGap * (tidesToRaise - 1) - 4;
    const int done = stage.isEnding ? tidesToRaise : stage.tide % tidesToRaise;
    const QRectF plate(first - 40, -plateHalfHeight, 40 - first, 2 * plateHalfHeight);
    const QColor gold(0xFFDF7A);
    canvas.stamp({SpriteKey::Kind::Day, done}, plate, right, 1, [&](QPainter& painter) {
        paintPlate(painter, plate);
        painter.fillPath(starPath(10, 9.5, 6).translated(first - 22, 0), gold);
        QPainterPath moon;
        moon.addEllipse({-19, 0}, 8, 8);
        painter.fillPath(moon.subtracted(moon.translated(4.5, -3)), QColor(0xDDE8FF));
        for (int tide = 0; tide < tidesToRaise; ++tide) {
            const QPointF place(first + tideGap * tide, 0);
            if (tide < done) {
                fillCircle(painter, place, 4.5, gold);
            } else {
                fillCircle(painter, place, tide == done ? 6.2 : 2.2,
                           withAlpha(Qt::white, tide == done ? 0.3 : 0.5));
            }
        }
    });
    if (!stage.isEnding) {
        canvas.arc(right + Point{first + tideGap * done, 0}, 5.2, stage.seconds() / tideSeconds, 2,
                   gold);
    }
}

} // namespace

void paintGauges(Canvas& canvas, const Sight& sight) {
    const QRectF& visible = canvas.visible();
    const double y = visible.top() + inset + plateHalfHeight;
    if (sight.hearts) {
        paintHearts(canvas, {visible.left() + inset, y}, *sight.hearts);
        if (isStarving(sight)) {
            // The heart that is at stake has the baby's ring around it.
            const Point heart{visible.left() + inset + 8 + heartGap * (*sight.hearts - 0.5), y};
            canvas.arc(heart, 14, (1 - sight.baby.hunger) / (1 - alarmingHunger), 3, Qt::white);
        }
    }
    if (sight.stage) {
        paintDay(canvas, {visible.right() - inset, y}, *sight.stage);
    }
    if (sight.slowed > 0) {
        const Point place{visible.left() + inset + 22, y + 48};
        paintFruit(canvas, FruitKind::Hourglass, place);
        canvas.arc(place, 22, sight.slowed / Journey::treatSeconds, 2.5, Qt::white);
    }
}

} // namespace quartet::fish
