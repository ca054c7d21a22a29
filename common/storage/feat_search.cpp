#include "common/storage/feat_search.h"

#include "common/storage/feat_cache.h"
#include "common/storage/rows.h"
#include "common/storage/store.h"

#include <QDeadlineTimer>

namespace quartet {
namespace {

/// The window's own reads wait for each of these, so they are small.
constexpr qsizetype gamesPerRead = 32;
constexpr std::chrono::milliseconds progressInterval{500};

/// A stored game, with the seats in it that count for the profile.
struct OwnGame {
    qint64 id = 0;
    QDateTime time;
    QByteArray replay;
    QStringList seats;
};

/// The index is much smaller than the table, which holds the replays.
QList<qint64> idsAfter(Database& database, const std::string& game, qint64 id) {
    return database.select(
        "SELECT id FROM results INDEXED BY results_by_category WHERE game = ? AND id > ?",
        {sqlText(game), id}, [](const QSqlQuery& row) { return row.value(0).toLongLong(); });
}

QList<OwnGame> ownGamesAmong(Database& database, const QList<qint64>& ids, qint64 profile) {
    return database.select(
        QString("SELECT id, finished_at, replay, group_concat(seat) FROM results "
                "JOIN participants ON result = id WHERE participants.profile = ? AND id IN (%1) "
                "GROUP BY id ORDER BY id")
            .arg(sqlList(ids)),
        {profile}, [](const QSqlQuery& row) {
            return OwnGame{row.value(0).toLongLong(), finishOf(row), row.value(2).toByteArray(),
                           row.value(3).toString().split(',')};
        });
}

Feats featsOf(const OwnGame& game, const FeatFinder& finder, ReplayUpgrade upgrade,
              const std::stop_token& stop) {
    try {
        const Replay replay = readReplay(game.replay, upgrade);
        FeatRecord ofAllSeats;
        for (const QString& seat : game.seats) {
            ofAllSeats.add(finder.featsIn(replay, seat.toInt(), stop));
        }
        return ofAllSeats.bests();
    } catch (const InvalidData&) {
        return {};
    }
}

} // namespace

FeatRecord searchFeats(Store& store, const FeatFinder& finder, qint64 profile,
                       const std::stop_token& stop,
                       const std::function<void(const FeatRecord&)>& onProgress) {
    const FeatCache cache(finder, profile);
    FeatBookmark found = store.read([&](Database& database) { return cache.read(database); });
    const qint64 start = found.through;
    QList<qint64> ids =
        store.read([&](Database& database) { return idsAfter(database, finder.rules.id, start); });
    std::ranges::sort(ids);

    QDeadlineTimer nextReport(progressInterval);
    for (qsizetype first = 0; first < ids.size() && !stop.stop_requested(); first += gamesPerRead) {
        const auto games = store.read([&](Database& database) {
            return std::optional(ownGamesAmong(database, ids.mid(first, gamesPerRead), profile));
        });
        if (!games) {
            break; // The bookmark must not pass games that could not be read.
        }
        for (const OwnGame& game : *games) {
            const Feats feats = featsOf(game, finder, store.schema().upgradeReplay, stop);
            if (stop.stop_requested()) {
                break;
            }
            found.record.add(feats, game.time, game.id);
            found.through = game.id;
            if (onProgress && nextReport.hasExpired()) {
                onProgress(found.record);
                nextReport.setRemainingTime(progressInterval);
            }
        }
    }
    if (found.through > start) {
        // Not queued: on a full disk, it would be listed among what the player stands to lose.
        store.writeNow([&](Database& database) {
            cache.write(database, found);
            return true;
        });
    }
    return found.record;
}

} // namespace quartet
