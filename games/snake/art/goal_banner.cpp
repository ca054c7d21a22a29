#include "games/snake/art/goal_banner.h"

#include "common/ui/graphics/overlays.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/theme/glyphs.h"
#include "games/snake/art/feast_art.h"
#include "games/snake/art/piece_art.h"
#include "games/snake/art/skins.h"

#include <QLocale>
#include <QPainterPath>

namespace quartet::snake {
namespace {

double step() {
    return scaledByFont(Theme::spacing);
}

void paintIcon(QPainter& painter, const QRectF& square, Goal::Kind kind) {
    const PainterScope scope(painter);
    painter.translate(square.center());
    painter.scale(square.width(), square.height());
    if (kind == Goal::Kind::Burrow) {
        paintBurrow(painter);
    } else if (kind == Goal::Kind::Berries) {
        painter.scale(1.5, 1.5);
        paintBerry(painter);
    } else {
        paintFood(painter, kind == Goal::Kind::Mice ? FoodKind::Mouse : FoodKind::Apple);
    }
}

/// From the right. Returns the width taken.
double paintHearts(QPainter& painter, QPointF right, const LevelGame& game, const Theme& theme) {
    const int hearts = game.level().isGentle ? 0 : game.fullHearts();
    const double pitch = 2.75 * step();
    for (int index = 0; index < hearts; ++index) {
        const QPainterPath heart =
            heartPath(1.15 * step()).translated(right - QPointF((hearts - index - 0.5) * pitch, 0));
        if (index < game.hearts()) {
            painter.fillPath(heart, QColor(0xF0476B));
        } else {
            painter.strokePath(heart, roundPen(withAlpha(theme.secondary, 0.6), 1.5));
        }
    }
    return hearts * pitch;
}

/// With a bar that runs down until the next one is gone.
void paintStarsLeft(QPainter& painter, const QRectF& area, const LevelGame& game,
                    const Theme& theme) {
    const int steps = game.field().steps();
    const int stars = game.level().starsFor(steps);
    paintStars(painter, area.adjusted(0, 0, 0, -step()), stars, theme);
    if (const auto& limits = game.level().starLimits; limits && stars > 1) {
        const double from = stars == 3 ? 0 : limits->third;
        const double until = stars == 3 ? limits->third : limits->second;
        overlays::paintProgress(painter, area.adjusted(0, area.height() - step() / 2, 0, 0),
                                (until - steps) / (until - from), theme.gold, theme);
    }
}

} // namespace

QString GoalBanner::goalText(const Goal& goal) {
    switch (goal.kind) {
    case Goal::Kind::Race:
        return tr("Be first to eat %n apple(s)", nullptr, goal.count);
    case Goal::Kind::Mice:
        return tr("Catch %n mouse or mice", nullptr, goal.count);
    case Goal::Kind::Berries:
        return tr("Eat all the berries");
    case Goal::Kind::Burrow:
        return tr("Reach the burrow");
    case Goal::Kind::Apples:
        break;
    }
    return tr("Eat %n apple(s)", nullptr, goal.count);
}

void GoalBanner::paint(QPainter& painter, const QRect& area, const LevelGame& game,
                       const Theme& theme) {
    const Goal& goal = game.level().goal;
    QRectF card(0, 0, std::min(area.width() - 2 * step(), 76 * step()), 6.25 * step());
    card.moveCenter(QRectF(area).center() + QPointF(0, step() / 2));
    overlays::paintCard(painter, card, Theme::radius, theme);
    QRectF rest = card.adjusted(1.5 * step(), step(), -2 * step(), -step());
    paintIcon(painter, {rest.topLeft(), QSizeF(rest.height(), rest.height())}, goal.kind);
    rest.setLeft(rest.left() + rest.height() + 1.5 * step());
    paintStarsLeft(painter, rest.adjusted(rest.width() - 9.5 * step(), step() / 4, 0, 0), game,
                   theme);
    rest.setRight(rest.right() - 11.5 * step());
    rest.setRight(rest.right() - step() -
                  paintHearts(painter, {rest.right(), rest.center().y()}, game, theme));

    const int score = game.result().score;
    painter.setFont(fontFor(TextStyle::Strong));
    painter.setPen(theme.text);
    painter.drawText(rest, Qt::AlignLeft | Qt::AlignTop, goalText(goal));
    if (goal.kind != Goal::Kind::Burrow) {
        painter.drawText(rest, Qt::AlignRight | Qt::AlignTop,
                         goal.kind == Goal::Kind::Race
                             ? QString("%L1 : %L2").arg(score).arg(game.rivalScore())
                             : QString("%L1 / %L2").arg(score).arg(goal.count));
    }
    const bool isRace = goal.kind == Goal::Kind::Race;
    const QRectF bar =
        rest.adjusted(0, rest.height() - 1.4 * step(), 0, isRace ? -0.7 * step() : -0.4 * step());
    overlays::paintProgress(painter, bar, static_cast<double>(score) / goal.count,
                            skinOf(0, theme.isDark).body, theme);
    if (isRace) {
        overlays::paintProgress(painter, bar.translated(0, 0.9 * step()),
                                static_cast<double>(game.rivalScore()) / goal.count, skinOf(1).body,
                                theme);
    }
}

} // namespace quartet::snake
