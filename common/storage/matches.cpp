#include "common/storage/matches.h"

#include "common/storage/rows.h"

namespace quartet {
namespace {

qint64 idOf(const QSqlQuery& row) {
    return row.value(0).toLongLong();
}

/// The part of a query that starts with WHERE.
struct Conditions {
    QString sql = " WHERE TRUE";
    QVariantList values{};

    void addIfGiven(const QString& column, const std::optional<std::string>& value) {
        if (value) {
            sql += " AND " + column + " = ?";
            values << sqlText(*value);
        }
    }

    void addSeatOf(const Participant& player) {
        sql += " AND id IN (SELECT result FROM participants WHERE ";
        if (player.kind == Participant::Kind::Guest) {
            sql += "profile = 0)";
        } else {
            sql += "(kind, player, name) = (?, ?, ?) OR profile = ?)";
            const bool isStored = player.kind == Participant::Kind::Profile && player.id != 0;
            values << columnsOf(player) << (isStored ? static_cast<qint64>(player.id) : QVariant());
        }
    }
};

} // namespace

QList<qint64> Matches::ids(const MatchFilter& filter) {
    Conditions conditions;
    conditions.addIfGiven("game", game_);
    conditions.addIfGiven("mode", filter.mode);
    if (filter.player) {
        conditions.addSeatOf(*filter.player);
    }
    // The index is much smaller than the table, which holds the replays.
    QList<qint64> ids = store_.read([&](Database& database) {
        return database.select("SELECT id FROM results INDEXED BY results_by_category" +
                                   conditions.sql,
                               conditions.values, idOf);
    });
    std::ranges::sort(ids, std::greater());
    return ids;
}

QList<Match> Matches::find(const QList<qint64>& ids) {
    return store_.read([&](Database& database) {
        QSqlQuery row = database.run(
            QString("SELECT participants.*, game, mode, options, difficulty, board, title, "
                    "finished_at, %1 FROM results JOIN participants ON result = results.id "
                    "WHERE results.id IN (%2) ORDER BY result DESC, seat")
                .arg(profileNameColumn, sqlList(ids)));
        QList<Match> found;
        while (advance(row)) {
            if (found.isEmpty() || found.last().id != idOf(row)) {
                found.append({idOf(row), categoryOf(row), finishOf(row)});
            }
            const QVariant rating = row.value("rating");
            const QVariant profile = row.value("profile");
            found.last().entries.append(
                {creditedParticipantOf(row), resultOf(row),
                 rating.isNull() ? std::nullopt : std::optional(rating.toDouble()),
                 row.value("rating_change").toDouble(),
                 !profile.isNull() && profile.toLongLong() == store_.profile()});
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
    Conditions conditions;
    conditions.addIfGiven("game", game_);
    const QString ofGame = " WHERE result IN (SELECT id FROM results" + conditions.sql + ')';
    QList<Participant> found = store_.read([&](Database& database) {
        return database.select(
            QString("SELECT *, %1 FROM (SELECT DISTINCT kind, player, name, profile "
                    "FROM participants %2) AS participants "
                    "WHERE kind <> 'guest' OR profile IS NOT NULL") // Not a nameless team-mate.
                .arg(profileNameColumn, game_ ? ofGame : QString()),
            conditions.values, creditedParticipantOf);
    });
    std::ranges::sort(found, {}, [](const Participant& participant) {
        return std::tuple(participant.kind, participant.name, participant.id);
    });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace quartet
