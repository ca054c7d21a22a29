#pragma once

#include "common/ui/theme/theme.h"
#include "games/snake/rules/level_game.h"

#include <QCoreApplication>
#include <QPainter>

namespace quartet::snake {

/// The strip over a level's board: its goal and how far that has got, the hearts, and the stars
/// that can still be earned.
class GoalBanner {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::GoalBanner)

public:
    /// Such as "Eat 12 apples".
    static QString goalText(const Goal& goal);

    static void paint(QPainter& painter, const QRect& area, const LevelGame& game,
                      const Theme& theme);
};

} // namespace quartet::snake
