#include "common/storage/feat_cache.h"

#include "common/storage/rows.h"

#include <QJsonArray>

namespace quartet {
namespace {

/// When those of the results ended that still count for the profile, by their ids.
QHash<qint64, QDateTime> timesOf(Database& database, const QList<qint64>& ids, qint64 profile) {
    QHash<qint64, QDateTime> times;
    QSqlQuery row = database.run(QString("SELECT id, finished_at FROM results JOIN participants "
                                         "ON result = id WHERE participants.profile = ? "
                                         "AND id IN (%1)")
                                     .arg(sqlList(ids)),
                                 {profile});
    while (advance(row)) {
        times.insert(row.value(0).toLongLong(), finishOf(row));
    }
    return times;
}

} // namespace

FeatBookmark FeatCache::read(Database& database) const {
    if (!database.value("SELECT 1 FROM sqlite_master WHERE name = 'feat_cache'").isValid()) {
        return {};
    }
    QSqlQuery row = database.run(
        "SELECT through, advances FROM feat_cache WHERE (profile, game, version) = (?, ?, ?)",
        {profile_, game_, version_});
    const QJsonDocument stored =
        advance(row) ? QJsonDocument::fromJson(row.value(1).toByteArray()) : QJsonDocument();
    if (!stored.isArray()) {
        return {};
    }
    const QJsonArray advances = stored.array();
    QList<qint64> ids;
    for (const auto& entry : advances) {
        ids << entry[0].toInteger();
    }
    const QHash<qint64, QDateTime> times = timesOf(database, ids, profile_);
    FeatRecord record;
    for (const auto& entry : advances) {
        const qint64 result = entry[0].toInteger();
        if (!times.contains(result)) {
            return {record, result - 1};
        }
        record.add({entry[1].toString().toStdString(), entry[2].toInt(), times[result], result});
    }
    return {record, row.value(0).toLongLong()};
}

void FeatCache::write(Database& database, const FeatBookmark& bookmark) const {
    // Replacing also lets a first profile take over the guest's row if it has one of its own.
    database.run(R"(CREATE TABLE IF NOT EXISTS feat_cache (
                        profile INTEGER NOT NULL,
                        game TEXT NOT NULL,
                        version INTEGER NOT NULL,
                        through INTEGER NOT NULL,
                        advances TEXT NOT NULL,
                        PRIMARY KEY (profile, game) ON CONFLICT REPLACE))");
    QJsonArray advances;
    for (const FeatRecord::Advance& entry : bookmark.record.advances()) {
        advances.append(QJsonArray{entry.result, sqlText(entry.feat), entry.value});
    }
    database.run("INSERT INTO feat_cache VALUES (?, ?, ?, ?, ?)",
                 {profile_, game_, version_, bookmark.through,
                  QString(QJsonDocument(advances).toJson(QJsonDocument::Compact))});
}

} // namespace quartet
