#pragma once

#include "common/core/replay.h"
#include "common/storage/database.h"

/// The tables of unfinished games. Writing takes several statements: call it in a transaction.
namespace quartet::savedGames {

struct Key {
    /// An id among the players, or 0 for the guest.
    qint64 profile = 0;
    std::string game;
    std::string slot;
};

/// If the record continues what the slot holds, only its new inputs are written.
void save(Database& database, const Key& key, const Replay& record);

void remove(Database& database, const Key& key);

/// Throws InvalidData if what is stored is no record.
std::optional<Replay> load(Database& database, const Key& key);

/// The slot in which the game was last saved.
std::optional<Key> latest(Database& database, qint64 profile, const std::string& game);

} // namespace quartet::savedGames
