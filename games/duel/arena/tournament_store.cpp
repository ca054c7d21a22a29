#include "games/duel/arena/tournament_store.h"

#include "common/core/invalid_data.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/arena/roster.h"
#include "games/duel/arena/tournament_plan.h"

namespace quartet::duel {
namespace {

[[noreturn]] void refuseToWrite(const DataFolder& folder) {
    throw InvalidData(Phrase("Tournaments", "The folder “%1” cannot be written to."),
                      folder.path.toStdString());
}

/// The lock of a program that was killed is taken over.
std::unique_ptr<QLockFile> lockOn(qint64 id, const DataFolder& folder) {
    auto lock = std::make_unique<QLockFile>(folder.path + QString("/tournament-%1.lock").arg(id));
    lock->setStaleLockTime(0);
    if (lock->tryLock()) {
        return lock;
    }
    if (lock->error() == QLockFile::LockFailedError) {
        throw InvalidData(
            Phrase("Tournaments", "Tournament %1 is being played in another window or command."),
            id);
    }
    refuseToWrite(folder);
}

/// All, or the one of that id.
QList<ListedTournament> select(Store& store, const QVariant& id) {
    const QList<OutsideBot> registered = roster::bots(store);
    return store.read([&](Database& database) {
        QList<ListedTournament> found;
        QSqlQuery row =
            database.run("SELECT id, started_at, plan, "
                         "(SELECT COUNT(*) FROM duel_tournament_games WHERE tournament = id) "
                         "FROM duel_tournaments WHERE IFNULL(id = ?, TRUE) ORDER BY id",
                         {id});
        while (advance(row)) {
            if (auto tournament = readPlan(row.value(2).toString(), registered, store.folder())) {
                tournament->id = row.value(0).toLongLong();
                tournament->startedAt = QDateTime::fromSecsSinceEpoch(row.value(1).toLongLong());
                found.append({*tournament, row.value(3).toLongLong()});
            }
        }
        return found;
    });
}

QList<TournamentGame> gamesOf(Database& database, const KeptTournament& tournament) {
    return database.select(
        "SELECT played.game, outcome, turns, results.id FROM duel_tournament_games AS played "
        "LEFT JOIN results ON results.id = result "
        "WHERE tournament = ? AND played.game BETWEEN 0 AND ? ORDER BY played.game",
        {tournament.id, tournament.plan.gameCount() - 1}, [&](const QSqlQuery& row) {
            return TournamentGame{tournament.plan.pairing(row.value(0).toLongLong()),
                                  outcomeFromId(textOf(row, "outcome")).value_or(Outcome::Drawn),
                                  row.value(2).toInt(),
                                  row.isNull(3) ? std::nullopt
                                                : std::optional(row.value(3).toLongLong())};
        });
}

} // namespace

QStringList tournamentTables() {
    // `result` is no foreign key, since a game still counts when its match has been deleted.
    return {R"(CREATE TABLE duel_tournaments (
                   id INTEGER PRIMARY KEY AUTOINCREMENT,
                   started_at INTEGER NOT NULL,
                   plan TEXT NOT NULL))",
            R"(CREATE TABLE duel_tournament_games (
                   tournament INTEGER NOT NULL REFERENCES duel_tournaments ON DELETE CASCADE,
                   game INTEGER NOT NULL,
                   outcome TEXT NOT NULL,
                   turns INTEGER NOT NULL,
                   result INTEGER NOT NULL,
                   PRIMARY KEY (tournament, game)))"};
}

QList<ListedTournament> listTournaments(Store& store) {
    return select(store, {});
}

KeptTournament findTournament(Store& store, qint64 id) {
    const QList<ListedTournament> found = select(store, id);
    if (found.isEmpty()) {
        throw InvalidData(Phrase("Tournaments", "There is no tournament %1."), id);
    }
    KeptTournament tournament = found.first().tournament;
    tournament.games =
        store.read([&](Database& database) { return gamesOf(database, tournament); });
    return tournament;
}

void removeTournament(Store& store, qint64 id) {
    const auto lock = lockOn(id, store.folder());
    store.write({[id](Database& database) {
        database.run("DELETE FROM duel_tournaments WHERE id = ?", {id});
    }});
    store.flush();
}

TournamentLog::TournamentLog(Store& store, const Tournament& plan, const QStringList& names)
    : store_(store),
      tournament_{.startedAt = QDateTime::currentDateTime(), .plan = plan, .names = names} {
    const auto insert = [this](Database& database) {
        return database.insert("INSERT INTO duel_tournaments VALUES (NULL, ?, ?)",
                               {tournament_.startedAt.toSecsSinceEpoch(),
                                writePlan(tournament_.plan, tournament_.names)});
    };
    if (const std::optional<qint64> id = store.writeNow(insert)) {
        tournament_.id = *id;
        lock_ = lockOn(*id, store.folder());
    }
}

TournamentLog::TournamentLog(Store& store, qint64 id)
    : store_(store), tournament_(findTournament(store, id)) {
    if (tournament_.isFinished()) {
        return;
    }
    if (!tournament_.goneBots.isEmpty()) {
        throw InvalidData(
            Phrase("Tournaments", "Tournament %1 cannot go on: the bot “%2” has been removed."), id,
            tournament_.goneBots.first().toStdString());
    }
    lock_ = lockOn(id, store.folder());
    // Games that still wait in the queue would be played again.
    if (!store.flush()) {
        refuseToWrite(store.folder());
    }
    // Whoever had the lock may have finished more games meanwhile.
    tournament_ = findTournament(store, id);
}

QSet<qint64> TournamentLog::finished() const {
    QSet<qint64> numbers;
    for (const TournamentGame& game : tournament_.games) {
        numbers << game.pairing.game;
    }
    return numbers;
}

TournamentGame TournamentLog::add(const Pairing& pairing, const PlayedMatch& match) {
    TournamentGame game{pairing, match.replay.result().outcome, match.game.turns()};
    // A backup may have been restored, in which the id is unused or another tournament's.
    const auto record = [game, id = tournament_.id,
                         start = tournament_.startedAt](Database& database, qint64 result) {
        database.run("INSERT OR IGNORE INTO duel_tournament_games SELECT id, ?, ?, ?, ? "
                     "FROM duel_tournaments WHERE id = ? AND started_at = ?",
                     {game.pairing.game, sqlText(outcomeId(game.outcome)), game.turns, result, id,
                      start.toSecsSinceEpoch()});
    };
    game.match = storeMatch(store_, match, record);
    tournament_.games << game;
    return game;
}

} // namespace quartet::duel
