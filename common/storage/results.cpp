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
                "outcome, score, effort, assisted, %1.profile, "
                "(SELECT name FROM profiles WHERE id = %1.profile) AS profile_name FROM %2 %3")
            .arg(owner, seatsOfResults, rest),
        values, [](const QSqlQuery& row) {
            return Score{row.value("result").toLongLong(),
                         categoryOf(row),
                         resultOf(row),
                         finishOf(row),
                         row.value("profile_name").toString(),
                         row.value("profile").toLongLong()};
        });
}

/// A condition on a seat: that it counts for this profile, or for anybody.
QString playedBy(std::optional<qint64> profile, bool isAssisted = false) {
    return QString("assisted = %1 AND participants.profile %2")
        .arg(isAssisted ? "1" : "0", profile ? "= " + QString::number(*profile) : "IS NOT NULL");
}

/// A number that is least for the best result within any one of the game's modes.
QString rankOf(const GameRules& game) {
    QStringList upwards;
    for (const Mode& mode : game.modes) {
        if (mode.ranking == Ranking::FewestMoves) {
            upwards << '\'' + sqlText(mode.id) + '\'';
        }
    }
    return QString("(CASE WHEN mode IN (%1) THEN score ELSE -score END << 32) + effort")
        .arg(upwards.join(','));
}

QString bestFirst(const GameRules& game) {
    return rankOf(game) + ", result, seat";
}

/// Beside a MIN(), SQLite gives the other columns of the row that has it. That needs no sorting.
QList<Score> bests(Store& store, const GameRules& game, const QString& condition) {
    return store.read([&](Database& database) {
        return selectScores(
            database,
            QString("WHERE participants.rowid IN (SELECT line FROM "
                    "(SELECT participants.rowid AS line, MIN(%1) FROM %2 "
                    "WHERE game = ? AND %3 GROUP BY mode, options, difficulty, board)) "
                    "ORDER BY result DESC")
                .arg(rankOf(game), seatsOfResults, condition),
            {sqlText(game.id)});
    });
}

/// Whose records a seat counts for. A bot's count for nobody's, and a team's only once.
QVariant profileOf(const Setup& setup, int seat, const QVariant& signedIn, bool areTeam) {
    const Participant participant = setup.participant(seat);
    if (!participant.isPerson() || (areTeam && seat > 0)) {
        return {};
    }
    return setup.participants.empty() && seat == 0 ? signedIn : static_cast<qint64>(participant.id);
}

void insertSeats(Database& database, qint64 id, const Replay& replay, const QVariant& signedIn,
                 bool areTeam) {
    for (int seat = 0; const Result& result : replay.results) {
        Participant participant = replay.setup.participant(seat);
        // The name may have changed while the game lay saved.
        if (const QVariant name = database.value("SELECT name FROM profiles WHERE id = ?",
                                                 {static_cast<qint64>(participant.id)});
            name.isValid() && participant.kind == Participant::Kind::Profile) {
            participant.name = name.toString().toStdString();
        }
        database.run(
            "INSERT OR IGNORE INTO participants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0)",
            QVariantList{id, seat} + columnsOf(participant) +
                QVariantList{profileOf(replay.setup, seat, signedIn, areTeam)} + columnsOf(result));
        ++seat;
    }
}

} // namespace

std::optional<qint64> insertResult(Database& database, const GameRules& game, const Replay& replay,
                                   const Occasion& occasion) {
    const Setup& setup = replay.setup;
    const Mode& mode = game.modeOf(setup.category);
    // One over the network cannot be saved, so it is kept here even if it was broken off.
    const bool isRemote =
        std::ranges::count(setup.participants, Participant::Kind::Remote, &Participant::kind) > 0;
    if (!mode.isWorthKeeping(replay.results) && (!isRemote || replay.steps() == 0)) {
        return std::nullopt;
    }
    const bool hasPerson = setup.participants.empty() ||
                           std::ranges::any_of(setup.participants, &Participant::isPerson);
    const bool isRated =
        mode.isRated && !occasion.uid.isEmpty() &&
        std::ranges::none_of(replay.results, &Result::assisted) &&
        !database.value("SELECT 1 FROM results WHERE rated_as = ?", {occasion.uid}).isValid();
    const qint64 id = database.insert(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        columnsOf(setup.category) +
            QVariantList{sqlText(setup.category.title), hasPerson ? occasion.profile : QVariant(),
                         occasion.time.toSecsSinceEpoch(), isRated ? occasion.uid : QVariant(),
                         QString(writeReplay(replay))});
    insertSeats(database, id, replay, occasion.profile, mode.seats.areTeam);
    if (isRated) {
        noteRatingChanges(database, game);
    }
    return id;
}

void renameParticipant(Database& database, const Participant& renamed,
                       const std::optional<std::string>& game) {
    database.run("UPDATE participants SET name = ? WHERE kind = ? AND player = ? "
                 "AND IFNULL((SELECT game FROM results WHERE id = result) = ?, TRUE)",
                 QVariantList{sqlText(renamed.name)} + columnsOf(renamed).first(2) +
                     QVariantList{game ? QVariant(sqlText(*game)) : QVariant()});
}

void rebuildParticipants(Database& database, ReplayUpgrade upgrade) {
    for (QSqlQuery row = database.run("SELECT id, profile, replay FROM results"); advance(row);) {
        try {
            // Seats that are not named are one player's, or a team's.
            const Replay replay = readReplay(row.value(2).toByteArray(), upgrade);
            insertSeats(database, row.value(0).toLongLong(), replay, row.value(1),
                        replay.setup.participants.empty());
        } catch (const InvalidData&) {
            continue; // It keeps the seats that it has.
        }
    }
}

void Results::add(const GameRules& game, Replay replay, qint64 profile) {
    store_.write({[game, replay = std::move(replay), occasion = Occasion{profile}](
                      Database& database) { insertResult(database, game, replay, occasion); },
                  Write::Content::Result});
}

void Results::remove(QList<qint64> ids) {
    store_.write({[ids = std::move(ids)](Database& database) {
        database.run(QString("DELETE FROM results WHERE id IN (%1)").arg(sqlList(ids)));
    }});
}

QList<Score> Results::top(const GameRules& game, const Category& category, int count,
                          std::optional<qint64> profile) {
    return store_.read([&](Database& database) {
        return selectScores(
            database,
            QString("WHERE participants.rowid IN (SELECT participants.rowid FROM %1 "
                    "WHERE (game, mode, options, difficulty, board) = (?, ?, ?, ?, ?) AND %2 "
                    "ORDER BY %3 LIMIT ?) ORDER BY %3")
                .arg(seatsOfResults, playedBy(profile), bestFirst(game)),
            columnsOf(category) + QVariantList{count});
    });
}

QList<Score> Results::own(const GameRules& game, const Category& category) {
    constexpr int unlimited = -1;
    return top(game, category, unlimited, store_.profile());
}

QList<Score> Results::ownInAny(const QList<Category>& categories) {
    QVariantList values;
    for (const Category& category : categories) {
        values << columnsOf(category);
    }
    const QStringList each(categories.size(),
                           "(game, mode, options, difficulty, board) = (?, ?, ?, ?, ?)");
    return store_.read([&](Database& database) {
        return selectScores(database,
                            QString("WHERE (%1) AND +participants.profile = ? ORDER BY +result")
                                .arg(each.join(" OR ")),
                            values + QVariantList{store_.profile()});
    });
}

QList<Score> Results::ownBests(const GameRules& game) {
    return bests(store_, game, playedBy(store_.profile()));
}

QList<Score> Results::ownAssistedBests(const GameRules& game) {
    return bests(store_, game, playedBy(store_.profile(), true));
}

QList<Score> Results::ownWins(const GameRules& game, const std::string& mode) {
    return store_.read([&](Database& database) {
        return selectScores(
            database,
            "WHERE game = ? AND mode = ? AND outcome = 'won' AND participants.profile = ? "
            "GROUP BY options, difficulty, board, assisted",
            {sqlText(game.id), sqlText(mode), store_.profile()});
    });
}

QList<Category> Results::categories(const GameRules& game, std::optional<qint64> profile) {
    if (std::ranges::none_of(game.modes, &Mode::hasBestScores)) {
        return {};
    }
    QList<Category> played = store_.read([&](Database& database) {
        return database.select(
            QString("SELECT game, mode, options, difficulty, board, title FROM results WHERE id IN "
                    "(SELECT MAX(id) FROM %1 WHERE game = ? AND %2 "
                    "GROUP BY mode, options, difficulty, board) ORDER BY id DESC")
                .arg(seatsOfResults, playedBy(profile)),
            {sqlText(game.id)}, categoryOf);
    });
    std::set<std::pair<std::string, Difficulty>> listedSeries;
    played.removeIf([&](const Category& category) {
        const Mode* mode = game.findMode(category.mode);
        return mode == nullptr || !mode->hasBestScores() ||
               (mode->isSeries() &&
                !listedSeries
                     .emplace(mode->id,
                              mode->hasDifficulty ? category.difficulty : mode->usualDifficulty)
                     .second);
    });
    return played;
}

QList<Score> Results::all(const std::optional<std::string>& game) {
    return store_.read([&](Database& database) {
        return selectScores(database, "WHERE seat = 0 AND IFNULL(game = ?, TRUE) ORDER BY result",
                            {game ? QVariant(sqlText(*game)) : QVariant()}, "results");
    });
}

QHash<qint64, QList<Participant>> Results::participants() {
    return store_.read([](Database& database) {
        QHash<qint64, QList<Participant>> all;
        QSqlQuery row = database.run(
            QString("SELECT *, %1 FROM participants ORDER BY result, seat").arg(profileNameColumn));
        while (advance(row)) {
            all[row.value("result").toLongLong()] << creditedParticipantOf(row);
        }
        return all;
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
