#pragma once

#include "common/storage/store.h"
#include "games/duel/arena/kept_tournament.h"

#include <QLockFile>

namespace quartet::duel {

/// For the game's schema.
QStringList tournamentTables();

struct ListedTournament {
    /// Without its games.
    KeptTournament tournament;
    qint64 played = 0;
};

/// The oldest first.
QList<ListedTournament> listTournaments(Store& store);
/// With its games in the order of play. Throws InvalidData if there is none of that id.
KeptTournament findTournament(Store& store, qint64 id);
/// Its matches stay. Throws InvalidData while it is being played.
void removeTournament(Store& store, qint64 id);

/// Records a tournament's games. While it exists, no other window or command can play them.
class TournamentLog {
public:
    /// Begins a new one. It can be played even if the database cannot keep it.
    TournamentLog(Store& store, const Tournament& plan, const QStringList& names);
    /// Goes on with a kept one. Throws InvalidData if it is unknown, or if it is unfinished and
    /// is being played or has lost a bot.
    TournamentLog(Store& store, qint64 id);

    const KeptTournament& tournament() const { return tournament_; }
    /// The numbers of the games that need not be played.
    QSet<qint64> finished() const;

    /// Stores the match and its place in the tournament together.
    TournamentGame add(const Pairing& pairing, const PlayedMatch& match);

private:
    Store& store_;
    KeptTournament tournament_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace quartet::duel
