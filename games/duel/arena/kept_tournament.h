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
    /// Those of them that are no longer registered.
    QStringList goneBots{};
    /// The finished ones.
    QList<TournamentGame> games{};

    bool isFinished() const { return games.size() == plan.gameCount(); }
    CrossTable crossTable() const;
};

} // namespace quartet::duel
