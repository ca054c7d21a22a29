#pragma once

#include "common/ui/play/game_view.h"

#include <QCoreApplication>

namespace quartet {

/// A replay that runs along with a game as its ghost. It is a session of its own, so it touches
/// nothing.
class Race {
    Q_DECLARE_TR_FUNCTIONS(quartet::Race)

public:
    /// Throws InvalidData if the replay cannot be played.
    Race(const GameRules& rules, Replay ghost);

    static bool isPossible(const GameRules& rules, const Replay& ghost);

    const Replay& replay() const { return replay_; }
    const Session& ghost() const { return ghost_; }

    /// Steps the ghost until it has played for as long as the view's game. That goes by effort,
    /// since steps differ in length, and some take no time from the game.
    void keepUpWith(GameView& view);

    /// Who is ahead just now, and by how much.
    Figure lead(const Result& own) const;
    /// These two hold a game that is over against the whole replay.
    bool isWonBy(const Result& own) const;
    QString comparison(const Result& own) const;

private:
    Replay replay_;
    Session ghost_;
};

} // namespace quartet
