#pragma once

#include "common/core/setup.h"
#include "games/duel/rules/gallery.h"
#include "games/duel/rules/game.h"

#include <QCoreApplication>

namespace quartet::duel {

/// How a match is put into words.
class MatchWording {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::MatchWording)

public:
    static QString sideName(Side side);
    static QString nameOf(const Participant& participant);
    static QString mapName(const GalleryMap& map);
    /// The two names or, where those are the same, the two colours.
    static BySide<QString> distinctNames(const Participant& blue, const Participant& red);

    /// Such as "Ann wins".
    static QString result(Outcome outcome, const BySide<QString>& names);
    /// Such as "Ann ran into a wall."
    static QString cause(Fault fault, const QString& loser);

    /// For a screen reader: where both snakes went on the last turn.
    static QString lastTurn(const Game& game);
    /// Such as "Blue can go up or right."
    static QString openWays(const Game& game, Side side);
    /// Such as "up".
    static QString wayName(Direction direction);
};

} // namespace quartet::duel
