#pragma once

#include "common/core/cue.h"
#include "games/sokoban/ai/hints/solution_cache.h"

#include <QCoreApplication>

namespace quartet::sokoban {

/// Tells what happens on the board in sounds and in words, for those who do not see it.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Narrator)

public:
    /// Both are for the last command, and empty if it changed nothing.
    static std::optional<Cue> cueFor(const Game& game);
    static QString describeMove(const Game& game);

    /// The keeper, and the crates and goals that have yet to meet.
    static QString describePosition(const Game& game);
    static QString describe(const Route& route);

private:
    static QString deedOf(const Game& game);
    static QString surroundings(const Game& game);
    static QString nameOf(Direction direction);
    static QString nameOf(Cell square);
    static QString contentOf(const Game& game, Cell square);
    static QString listOf(const QList<Cell>& squares);
    /// Such as "right 2, up 1".
    static QString legsOf(const std::vector<Direction>& moves);
};

} // namespace quartet::sokoban
