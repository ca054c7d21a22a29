#include "common/storage/save_rows.h"

#include "common/core/checksum.h"

namespace quartet::saveRows {
namespace {

constexpr const char* hasKey = "(profile, game, slot) = (?, ?, ?)";

QVariantList columnsOf(const Key& key) {
    return {key.profile, sqlText(key.game), sqlText(key.slot)};
}

QString digestOf(std::string_view text) {
    return QString::number(Checksum().add(text).value(), 16);
}

/// Adds a row for the part of the text that is new. The slot may have held a different game, so
/// each row carries a digest of all the text up to its end.
void saveTrack(Database& database, qint64 save, int seat, std::string_view text) {
    std::size_t held = 0;
    if (QSqlQuery last = database.run("SELECT ends_at, digest FROM save_tracks WHERE save = ? AND "
                                      "seat = ? ORDER BY ends_at DESC LIMIT 1",
                                      {save, seat});
        advance(last) && last.value(1) == digestOf(text.substr(0, last.value(0).toUInt()))) {
        held = last.value(0).toUInt();
    }
    if (held == 0) {
        database.run("DELETE FROM save_tracks WHERE save = ? AND seat = ?", {save, seat});
    }
    if (text.size() > held) {
        database.run("INSERT INTO save_tracks VALUES (?, ?, ?, ?, ?)",
                     {save, seat, static_cast<qint64>(text.size()), digestOf(text),
                      sqlText(text.substr(held))});
    }
}

} // namespace

/// The save's own row holds a replay with only the last run of each track.
qint64 put(Database& database, const Key& key, const Replay& replay, const QString& uid,
           const QString& stamp) {
    Replay ending{replay.setup, {}, replay.results, replay.checksum};
    qint64 trackLength = 0;
    for (const Track& track : replay.tracks) {
        ending.tracks.emplace_back().append(track.lastRun().action, track.lastRun().steps);
        trackLength += std::ssize(track.settledText());
    }
    database.run(
        "INSERT INTO saves VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, "
        "(SELECT IFNULL(MAX(save_order), 0) + 1 FROM saves), ?) ON CONFLICT (profile, game, slot) "
        "DO UPDATE SET (mode, uid, stamp, track_length, save_order, replay) = (excluded.mode, "
        "excluded.uid, excluded.stamp, excluded.track_length, excluded.save_order, "
        "excluded.replay)",
        columnsOf(key) + QVariantList{sqlText(replay.setup.category.mode), uid, stamp, trackLength,
                                      QString(writeReplay(ending))});
    const qint64 save =
        database.value(QString("SELECT id FROM saves WHERE ") + hasKey, columnsOf(key))
            .toLongLong();
    int seat = 0;
    for (const Track& track : replay.tracks) {
        saveTrack(database, save, seat++, track.settledText());
    }
    database.run("DELETE FROM save_tracks WHERE save = ? AND seat >= ?", {save, seat});
    return save;
}

void remove(Database& database, const Key& key) {
    database.run(QString("DELETE FROM saves WHERE ") + hasKey, columnsOf(key));
}

std::optional<QString> stampIn(Database& database, const Key& key) {
    const QVariant stamp =
        database.value(QString("SELECT stamp FROM saves WHERE ") + hasKey, columnsOf(key));
    return stamp.isValid() ? std::optional(stamp.toString()) : std::nullopt;
}

Save load(Database& database, const Key& key, ReplayUpgrade upgrade) {
    // One statement, so that a save by another window cannot fall between the two tables.
    QSqlQuery row =
        database.run(QString("SELECT seat, actions, uid, stamp, replay FROM saves LEFT JOIN "
                             "save_tracks ON save = id WHERE %1 ORDER BY seat, ends_at")
                         .arg(hasKey),
                     columnsOf(key));
    if (!advance(row)) {
        return {};
    }
    Replay replay = readReplay(row.value("replay").toByteArray(), upgrade);
    const QString uid = row.value("uid").toString();
    const QString stamp = row.value("stamp").toString();
    std::map<int, std::string> beginnings;
    for (bool hasRow = true; hasRow; hasRow = advance(row)) {
        beginnings[row.value(0).toInt()] += row.value(1).toString().toStdString();
    }
    for (int seat = 0; Track& track : replay.tracks) {
        track = Track::fromText(beginnings[seat++] + track.toText());
    }
    return {std::move(replay), uid, stamp};
}

QList<Key> keys(Database& database, qint64 profile, const std::string& game,
                const std::optional<std::string>& mode, qsizetype most) {
    return database.select(
        "SELECT slot FROM saves WHERE profile = ? AND game = ? AND "
        "IFNULL(mode = ?, TRUE) ORDER BY save_order DESC LIMIT ?",
        {profile, sqlText(game), mode ? QVariant(sqlText(*mode)) : QVariant(), most},
        [&](const QSqlQuery& row) { return Key{profile, game, textOf(row, "slot")}; });
}

} // namespace quartet::saveRows
