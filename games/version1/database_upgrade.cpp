// The only file that knows the database of version 1. It kept profiles and bots in `players`, a
// game's one result in `scores`, and a duel's two seats in `matches`.

#include "games/version1/database_upgrade.h"

#include "common/storage/profiles.h"
#include "common/storage/table_copy.h"

#include <QJsonDocument>

namespace quartet::version1 {
namespace {

constexpr int batches = 50;

void movePlayers(Database& database) {
    database.run("INSERT INTO profiles SELECT id, name, NULL FROM players WHERE kind = 'profile'");
    database.run("INSERT INTO duel_bots (id, name, command, move_ms, keeps_input_open) "
                 "SELECT id, name, command, move_ms, keeps_input_open "
                 "FROM players WHERE kind = 'bot'");
    database.run("INSERT INTO sokoban_solutions (profile, board, name, moves) "
                 "SELECT profile, board, name, moves FROM bookmarks ORDER BY rowid");
}

/// Those whose ids lie in the range. Replays stay as they are, and are converted when read.
/// A duel was played in the window, and so is rated, if it left its map to the seed.
void moveScores(Database& database, const QVariantList& range) {
    database.run(R"(
        INSERT INTO results
        SELECT id, game, REPLACE(mode, '-feast', ''),
               CASE WHEN mode LIKE '%-feast' THEN '{"feast":"on"}'
                    WHEN mode = 'endless' THEN '{"number":"' || title || '"}'
                    WHEN mode = 'daily' THEN '{"date":"' || title || '"}'
                    ELSE '{}' END,
               difficulty, board, IIF(mode IN ('endless', 'daily'), '', title),
               IIF(first_kind IN ('built-in', 'bot') AND second_kind IN ('built-in', 'bot'),
                   NULL, profile),
               finished_at,
               IIF(game = 'duel' AND instr(replay, '"layout": ""'), 'result ' || id, NULL), replay
        FROM scores LEFT JOIN matches USING (id) WHERE id BETWEEN ? AND ?)",
                 range);
    // A match that a damaged file has left without its seats is shown as between guests. Only the
    // replay has the ids, which tell a bot that was removed from a later one of its name.
    database.run(R"(
        WITH seats (seat) AS (VALUES (0), (1)),
        seated AS (
            SELECT scores.id AS score_id, seat, game, profile, result, score, effort, assisted,
                   IFNULL(IIF(seat = 0, first_kind, second_kind), 'guest') AS seat_kind,
                   IFNULL(IIF(seat = 0, first_name, second_name), '') AS seat_name,
                   IIF(seat = 0, first_rating, second_rating) AS seat_rating,
                   IFNULL(IIF(seat = 0, first_change, second_change), 0) AS seat_change,
                   IFNULL(IIF(matches.id IS NOT NULL AND json_valid(replay),
                              json_extract(replay, '$.contenders[' || seat || '].id'), 0),
                          0) AS seat_id
            FROM scores LEFT JOIN matches USING (id) CROSS JOIN seats
            WHERE scores.id BETWEEN ? AND ? AND (seat = 0 OR game = 'duel' OR mode = 'together'))
        INSERT INTO participants
        SELECT score_id, seat, seat_kind, IIF(seat_kind = 'built-in', 0, seat_id), seat_name,
               CASE WHEN game <> 'duel' THEN IIF(seat = 0, profile, NULL)
                    WHEN seat_kind IN ('guest', 'profile') THEN seat_id END,
               CASE WHEN game = 'duel' AND seat = 1 AND result = 'won' THEN 'lost'
                    WHEN game = 'duel' AND seat = 1 AND result = 'lost' THEN 'won'
                    ELSE result END,
               score, effort, assisted, seat_rating, seat_change
        FROM seated)",
                 range);
    // At once, so that the next batch can use the space.
    database.run("DELETE FROM scores WHERE id BETWEEN ? AND ?", range);
}

/// A save becomes one whole replay of version 1. Games without levels had one slot for all modes,
/// and Daily one for all days.
void moveSaves(Database& database) {
    for (QSqlQuery save = database.run("SELECT * FROM saved_games"); advance(save);) {
        QJsonObject replay = QJsonDocument::fromJson(save.value("summary").toByteArray()).object();
        replay["inputs"] =
            database
                .select("SELECT inputs FROM saved_inputs WHERE saved_game = ? ORDER BY first_step",
                        {save.value("id")},
                        [](const QSqlQuery& row) { return row.value(0).toString(); })
                .join(QString());
        const QString mode = replay.value("mode").toString("");
        QString slot = save.value("slot").toString();
        if (slot.isEmpty() || slot == "daily") {
            slot = slot.isEmpty() ? mode : "daily-" + replay.value("board").toString();
        }
        const QString uid = "save " + save.value("id").toString();
        database.run("INSERT INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?, ?)",
                     {save.value("id"), save.value("profile"), save.value("game"), slot,
                      mode.section('-', 0, 0), uid, uid, save.value("save_order"),
                      QString(QJsonDocument(replay).toJson())});
    }
}

/// So that the id of a row that was deleted long ago is not given out again.
void keepIds(Database& database, const QString& from, const QString& to) {
    reserveIds(
        database, to,
        database.value("SELECT seq FROM sqlite_sequence WHERE name = ?", {from}).toLongLong());
}

} // namespace

void upgradeDatabase(Database& database, const ProgressReport& progress) {
    movePlayers(database);
    moveSaves(database);
    const qint64 batchSize =
        database.value("SELECT MAX(id) FROM scores").toLongLong() / batches + 1;
    for (int batch = 0; batch < batches; ++batch) {
        progress(100 * batch / batches);
        moveScores(database, {batch * batchSize, (batch + 1) * batchSize - 1});
    }
    keepIds(database, "scores", "results");
    keepIds(database, "players", "profiles");
    keepIds(database, "players", "duel_bots");
    for (const char* table :
         {"matches", "scores", "saved_inputs", "saved_games", "bookmarks", "players"}) {
        database.run(QString("DROP TABLE ") + table);
    }
    reviveProfiles(database);
}

} // namespace quartet::version1
