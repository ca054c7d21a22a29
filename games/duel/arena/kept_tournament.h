#pragma once

#include "games/duel/arena/cross_table.h"
#include "games/duel/arena/tournament.h"

#include <QDateTime>

namespace quartet::duel {

struct TournamentGame {
    Pairing pairing;
    /// Blue's.
    Outcome outcome = Outcome::Drawn;
    int turns = 0;
    /// The stored match, unless it has been deleted.
    std::optional<qint64> match{};
};

/// A tournament as far as it has got.
struct KeptTournament {
    /// 0 if the database could not take it.
    qint64 id = 0;
    QDateTime startedAt{};
    Tournament plan{};
    /// Of its entrants, as they are named on the command line.
    QStringList names{};
    /// Of their programs, when it began.
    QStringList fingerprints{};
    /// The names of those that are no longer registered.
    QStringList goneBots{};
    /// The finished ones.
    QList<TournamentGame> games{};

    bool isFinished() const { return games.size() == plan.gameCount(); }
    CrossTable crossTable() const;
    /// Names that differ from each other, and give away none of the user's folders.
    QStringList publicNames() const;
    /// The public names of the bots whose files are no longer as they were when it began.
    QStringList changedBots() const;
};

} // namespace quartet::duel
