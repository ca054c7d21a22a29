#include "common/storage/saves.h"

#include "common/core/checksum.h"
#include "common/storage/results.h"

namespace quartet {
namespace {

struct Key {
    qint64 profile = 0;
    std::string game;
    std::string slot;

    QVariantList columns() const { return {profile, sqlText(game), sqlText(slot)}; }
    bool operator==(const Key&) const = default;
};

constexpr const char* hasKey = "(profile, game, slot) = (?, ?, ?)";

/// What a write that still waits will leave in a slot: a game, or null.
struct Change {
    Key key;
    std::shared_ptr<const Replay> replay{};
};

Key keyOf(const Store& store, const GameRules& game, const Category& category) {
    return {store.profile(), game.id, game.modeOf(category).slotOf(category)};
}

QString digestOf(std::string_view text) {
    return QString::number(Checksum().add(text).value(), 16);
}

/// Adds a row for the part of the text that is new. Another window may have saved a different game
/// in the slot, so each row carries a digest of all the text up to its end.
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

/// The save's own row holds a replay with only the last run of each track.
void put(Database& database, const Key& key, const Replay& replay) {
    Replay ending{replay.setup, {}, replay.results, replay.checksum};
    for (const Track& track : replay.tracks) {
        ending.tracks.emplace_back().append(track.lastRun().action, track.lastRun().steps);
    }
    database.run("INSERT INTO saves (profile, game, slot, replay, save_order) "
                 "VALUES (?, ?, ?, ?, (SELECT IFNULL(MAX(save_order), 0) + 1 FROM saves)) "
                 "ON CONFLICT (profile, game, slot) DO UPDATE SET replay = excluded.replay, "
                 "save_order = excluded.save_order",
                 key.columns() + QVariantList{QString(writeReplay(ending))});
    const qint64 save =
        database.value(QString("SELECT id FROM saves WHERE ") + hasKey, key.columns()).toLongLong();
    int seat = 0;
    for (const Track& track : replay.tracks) {
        saveTrack(database, save, seat++, track.settledText());
    }
    database.run("DELETE FROM save_tracks WHERE save = ? AND seat >= ?", {save, seat});
}

/// Throws InvalidData if what is stored is no replay.
std::optional<Replay> load(Database& database, const Key& key, ReplayUpgrade upgrade) {
    // One statement, so that a save by another window cannot fall between the two tables.
    QSqlQuery row = database.run(QString("SELECT replay, seat, actions FROM saves LEFT JOIN "
                                         "save_tracks ON save = id WHERE %1 ORDER BY seat, ends_at")
                                     .arg(hasKey),
                                 key.columns());
    if (!advance(row)) {
        return std::nullopt;
    }
    Replay replay = readReplay(row.value(0).toByteArray(), upgrade);
    std::map<int, std::string> beginnings;
    do {
        beginnings[row.value(1).toInt()] += row.value(2).toString().toStdString();
    } while (advance(row));
    for (int seat = 0; Track& track : replay.tracks) {
        track = Track::fromText(beginnings[seat++] + track.toText());
    }
    return replay;
}

void finishIn(Database& database, const Key& key, const Mode& mode, const Replay& replay,
              const Occasion& occasion) {
    if (mode.isWorthKeeping(replay.results)) {
        insertResult(database, mode, replay, occasion);
    }
    database.run(QString("DELETE FROM saves WHERE ") + hasKey, key.columns());
}

std::optional<Replay> contentOf(Store& store, const Key& key, const QList<Change>& changes) {
    const auto change = std::ranges::find(changes.rbegin(), changes.rend(), key, &Change::key);
    if (change != changes.rend()) {
        return change->replay ? std::optional(*change->replay) : std::nullopt;
    }
    return store.read(
        [&](Database& database) { return load(database, key, store.schema().upgradeReplay); });
}

} // namespace

void Saves::save(Replay replay) {
    const Key key = keyOf(store_, game_, replay.setup.category);
    const Change change{key, std::make_shared<const Replay>(std::move(replay))};
    store_.write({[change](Database& database) { put(database, change.key, *change.replay); },
                  QString("save %1 %2").arg(key.profile).arg(sqlText(key.game + ' ' + key.slot)),
                  change});
}

void Saves::finish(Replay replay) {
    const Key key = keyOf(store_, game_, replay.setup.category);
    const Mode mode = game_.modeOf(replay.setup.category);
    store_.write(
        {.work = [key, mode, replay = std::move(replay), occasion = Occasion{key.profile}](
                     Database& database) { finishIn(database, key, mode, replay, occasion); },
         .note = Change{key}});
}

void Saves::giveUp(const Category& category) {
    const Key key = keyOf(store_, game_, category);
    const auto work = [key, mode = game_.modeOf(category), upgrade = store_.schema().upgradeReplay,
                       occasion = Occasion{key.profile}](Database& database) {
        if (const std::optional<Replay> replay = load(database, key, upgrade)) {
            finishIn(database, key, mode, *replay, occasion);
        }
    };
    store_.write({.work = work, .note = Change{key}});
}

std::optional<Replay> Saves::find(const Category& category) {
    return contentOf(store_, keyOf(store_, game_, category), store_.unwritten<Change>());
}

std::optional<Replay> Saves::latest() {
    const QList<Change> changes = store_.unwritten<Change>();
    const qint64 profile = store_.profile();
    QList<Key> newestFirst = store_.read([&](Database& database) {
        // Each change can have emptied one slot.
        return database.select(
            "SELECT slot FROM saves WHERE profile = ? AND game = ? ORDER BY save_order DESC LIMIT "
            "?",
            {profile, sqlText(game_.id), changes.size() + 1},
            [&](const QSqlQuery& row) { return Key{profile, game_.id, textOf(row, "slot")}; });
    });
    for (const Change& change : changes) {
        if (change.replay && change.key.profile == profile && change.key.game == game_.id) {
            newestFirst.prepend(change.key);
        }
    }
    for (const Key& key : std::as_const(newestFirst)) {
        if (std::optional<Replay> replay = contentOf(store_, key, changes)) {
            return replay;
        }
    }
    return std::nullopt;
}

} // namespace quartet
