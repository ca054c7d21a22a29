#pragma once

#include "common/core/replay.h"
#include "common/storage/database.h"
#include "common/storage/replay_format.h"

/// The tables of unfinished games. Writing takes several statements: call it in a transaction.
namespace quartet::saveRows {

struct Key {
    qint64 profile = 0;
    std::string game;
    std::string slot;

    bool operator==(const Key&) const = default;
};

struct Save {
    /// Empty if what is stored is no replay.
    std::optional<Replay> replay;
    /// Names the game.
    QString uid;
    /// Names this state of it.
    QString stamp;
};

/// If the replay continues what the slot holds, only its new actions are written.
/// Returns the id of the save's row.
qint64 put(Database& database, const Key& key, const Replay& replay, const QString& uid,
           const QString& stamp);
void remove(Database& database, const Key& key);

/// Empty for an empty slot.
std::optional<QString> stampIn(Database& database, const Key& key);
/// Throws InvalidData if what is stored is no replay.
Save load(Database& database, const Key& key, ReplayUpgrade upgrade);

/// The latest first, and of one mode if it is named.
QList<Key> keys(Database& database, qint64 profile, const std::string& game,
                const std::optional<std::string>& mode, qsizetype most);

} // namespace quartet::saveRows
