#pragma once

#include "games/sokoban/rules/game.h"

#include <QCoreApplication>

#include <functional>

namespace quartet::sokoban {

/// What a bundled or generated level comes with, and what that makes of a solved game.
class LevelInfo {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::LevelInfo)

public:
    /// Gives its lesson in the current language, or nothing.
    std::function<QString()> tip = [] { return QString(); };
    std::optional<int> par{};

    std::optional<int> starsOf(const Game& solved) const;
    /// What more stars would take.
    QString explain(const Game& solved) const;
};

} // namespace quartet::sokoban
