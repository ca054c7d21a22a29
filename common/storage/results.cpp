#include "common/storage/results.h"

#include "common/storage/ratings.h"
#include "common/storage/rows.h"

#include <set>

namespace quartet {
namespace {

constexpr const char* seatsOfResults = "results JOIN participants ON result = results.id";

/// `owner` is the table whose profile the lines are shown under.
QList<Score> selectScores(Database& database, const QString& rest, const QVariantList& values,
                          const QString& owner = "participants") {
    return database.select(
        QString("SELECT result, game, mode, options, difficulty, board, title, finished_at, "
                "outcome, score, effort, assisted, "
                "(SELECT name FROM profiles WHERE id = %1.profile) AS profile_name FROM %2 %3")
            .arg(owner, seatsOfResults, rest),
        values, [](const QSqlQuery& row) {
            return Score{row.value("result").toLongLong(), categoryOf(row), resultOf(row),
                         finishOf(row), row.value("profile_name").toString()};
        });
}

/// A condition on a seat: that it counts for this profile, or for anybody.
QString playedBy(std::optional<qint64> profile, bool isAssisted = false) {
    return QString("assisted = %1 AND participants.profile %2")
        .arg(isAssisted ? "1" : "0", profile ? "= " + QString::number(*profile) : "IS NOT NULL");
}

/// An order that puts the best first within any one of the game's modes.
QString bestFirst(const GameRules& game) {
    QStringList upwards;
    for (const Mode& mode : game.modes) {
        if (mode.ranking == Ranking::FewestMoves) {
            upwards << '\'' + sqlText(mode.id) + '\'';
        }
    }
    return QString("CASE WHEN mode IN (%1) THEN score ELSE -score END, effort, result, seat")
        .arg(upwards.join(','));
}

QList<Score> ranked(Store& store, const GameRules& game, const Category& category, int count,
                    std::optional<qint64> profile) {
    return store.read([&](Database& database) {
        return selectScores(database,
                            QString("WHERE (game, mode, options, difficulty, board) = "
                                    "(?, ?, ?, ?, ?) AND %1 ORDER BY %2 LIMIT ?")
                                .arg(playedBy(profile), bestFirst(game)),
                            columnsOf(category) + QVariantList{count});
    });
}

QList<Score> bests(Store& store, const GameRules& game, const QString& condition) {
    return store.read([&](Database& database) {
        return selectScores(
            database,
            QString(
                "JOIN (SELECT participants.rowid AS line, MAX(result) OVER category AS latest, "
                "ROW_NUMBER() OVER (category ORDER BY %1) AS place FROM %2 WHERE game = ? AND %3 "
                "WINDOW category AS (PARTITION BY mode, options, difficulty, board)) "
                "ON line = participants.rowid WHERE place = 1 ORDER BY latest DESC")
                .arg(bestFirst(game), seatsOfResults, condition),
            {sqlText(game.id)});
    });
}

/// Whose records a seat counts for. A bot's count for nobody's, and a team's only once.
QVariant profileOf(const Mode& mode, const Setup& setup, int seat, qint64 signedIn) {
    const Participant participant = setup.participant(seat);
    if (!participant.isPerson() || (mode.seats.areTeam && seat > 0)) {
        return {};
    }
    return setup.participants.empty() && seat == 0 ? signedIn : static_cast<qint64>(participant.id);
}

} // namespace

void insertResult(Database& database, const Mode& mode, const Replay& replay,
                  const Occasion& occasion) {
    const Setup& setup = replay.setup;
    const qint64 id = database.insert(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        columnsOf(setup.category) + QVariantList{sqlText(setup.category.title), occasion.profile,
                                                 occasion.time.toSecsSinceEpoch(),
                                                 QString(writeReplay(replay))});
    for (int seat = 0; const Result& result : replay.results) {
        database.run("INSERT INTO participants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0)",
                     QVariantList{id, seat} + columnsOf(setup.participant(seat)) +
                         QVariantList{profileOf(mode, setup, seat, occasion.profile)} +
                         columnsOf(result));
        ++seat;
    }
    if (mode.isRated) {
        ratings::settle(database, id, replay);
    }
}

void Results::add(const GameRules& game, Replay replay) {
    const Mode mode = game.modeOf(replay.setup.category);
    store_.write({[mode, replay = std::move(replay), occasion = Occasion()](Database& database) {
        insertResult(database, mode, replay, occasion);
    }});
}

void Results::remove(QList<qint64> ids) {
    store_.write({[ids = std::move(ids)](Database& database) {
        database.run(QString("DELETE FROM results WHERE id IN (%1)").arg(sqlList(ids)));
    }});
}

QList<Score> Results::top(const GameRules& game, const Category& category, int count) {
    return ranked(store_, game, category, count, std::nullopt);
}

QList<Score> Results::own(const GameRules& game, const Category& category) {
    constexpr int unlimited = -1;
    return ranked(store_, game, category, unlimited, store_.profile());
}

QList<Score> Results::ownBests(const GameRules& game) {
    return bests(store_, game, playedBy(store_.profile()));
}

QList<Score> Results::ownAssistedBests(const GameRules& game) {
    return bests(store_, game, playedBy(store_.profile(), true));
}

QList<Score> Results::recordHolders(const GameRules& game) {
    QList<Score> holders = bests(store_, game, playedBy(std::nullopt));
    std::set<std::string> listedSeries;
    holders.removeIf([&](const Score& best) {
        const Mode* mode = game.findMode(best.category.mode);
        return mode == nullptr || !mode->hasBestScores() ||
               (mode->isSeries() && !listedSeries.insert(mode->slotOf(best.category)).second);
    });
    return holders;
}

QList<Score> Results::all(const std::optional<std::string>& game) {
    return store_.read([&](Database& database) {
        return selectScores(database, "WHERE seat = 0 AND IFNULL(game = ?, TRUE) ORDER BY result",
                            {game ? QVariant(sqlText(*game)) : QVariant()}, "results");
    });
}

std::optional<Replay> Results::replayOf(qint64 id) {
    return store_.read([&](Database& database) -> std::optional<Replay> {
        const QVariant text = database.value("SELECT replay FROM results WHERE id = ?", {id});
        if (!text.isValid()) {
            return std::nullopt;
        }
        return readReplay(text.toByteArray(), store_.schema().upgradeReplay);
    });
}

} // namespace quartet
