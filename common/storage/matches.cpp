#include "common/storage/matches.h"

#include "common/storage/rows.h"

namespace quartet {
namespace {

qint64 idOf(const QSqlQuery& row) {
    return row.value(0).toLongLong();
}

} // namespace

QList<qint64> Matches::ids(const MatchFilter& filter) {
    QString condition = "game = ?";
    QVariantList values{sqlText(game_)};
    if (filter) {
        condition += " AND EXISTS (SELECT 1 FROM participants "
                     "WHERE result = results.id AND (kind, player, name) = (?, ?, ?))";
        values << columnsOf(*filter);
    }
    return store_.read([&](Database& database) {
        return database.select("SELECT id FROM results WHERE " + condition + " ORDER BY id DESC",
                               values, idOf);
    });
}

QList<Match> Matches::find(const QList<qint64>& ids) {
    return store_.read([&](Database& database) {
        QSqlQuery row = database.run(
            QString("SELECT participants.*, finished_at FROM results JOIN participants "
                    "ON result = id WHERE id IN (%1) ORDER BY id DESC, seat")
                .arg(sqlList(ids)));
        QList<Match> found;
        while (advance(row)) {
            if (found.isEmpty() || found.last().id != idOf(row)) {
                found.append({idOf(row), finishOf(row)});
            }
            const QVariant rating = row.value("rating");
            found.last().entries.append(
                {participantOf(row), resultOf(row),
                 rating.isNull() ? std::nullopt : std::optional(rating.toDouble()),
                 row.value("rating_change").toDouble()});
        }
        return found;
    });
}

std::optional<Match> Matches::find(const Replay& replay) {
    const QList<Match> found = find(store_.read([&](Database& database) {
        return database.select(
            "SELECT id FROM results WHERE (game, mode, options, difficulty, "
            "board, replay) = (?, ?, ?, ?, ?, ?) ORDER BY id DESC LIMIT 1",
            columnsOf(replay.setup.category) + QVariantList{QString(writeReplay(replay))}, idOf);
    }));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<Participant> Matches::participants() {
    return store_.read([this](Database& database) {
        return database.select(
            "SELECT DISTINCT kind, player, name FROM results JOIN participants ON result = id "
            "WHERE game = ? ORDER BY kind DESC, name, player",
            {sqlText(game_)}, participantOf);
    });
}

} // namespace quartet
