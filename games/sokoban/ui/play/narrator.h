#pragma once

#include "common/core/cue.h"
#include "games/sokoban/ai/hints/route.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/orientation.h"

#include <QCoreApplication>

namespace quartet::sokoban {

/// Tells what happens on the board in sounds and in words, for those who do not see it.
/// Directions, rows and columns are those of the view.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Narrator)

public:
    Narrator(const Game& game, Orientation view) : game_(game), view_(view) {}

    /// Both are for the last command, and empty if it changed nothing.
    std::optional<Cue> cue() const;
    QString describeMove() const;

    /// The keeper, and the crates and goals that have yet to meet.
    QString describePosition() const;
    QString describe(const Route& route) const;

private:
    bool hasPlacedCrate() const;
    QString deed() const;
    QString moveMade() const;
    QString surroundings() const;
    QString nameOf(Direction direction) const;
    QString nameOf(Cell square) const;
    QString contentOf(Cell square) const;
    QString listOf(const QList<Cell>& squares) const;
    /// Such as "right 2, up 1".
    QString legsOf(const std::vector<Direction>& moves) const;

    const Game& game_;
    Orientation view_;
};

} // namespace quartet::sokoban
