#pragma once

#include "common/storage/database.h"
#include "common/storage/player.h"

/// The table of profiles and bots. Writing takes several statements: call it in a transaction.
namespace quartet::players {

/// The highest rating first.
QList<Player> all(Database& database);

/// A built-in bot is found by its name, anybody else by id.
std::optional<Player> find(Database& database, const Participant& participant);

/// Adds the player if its id is 0, and otherwise changes its name and program.
/// Returns the id, or nothing if another of that kind has the name.
std::optional<qint64> save(Database& database, const Player& player);

void saveResults(Database& database, const Player& player);

/// Makes the guest's scores, saved games and bookmarks the profile's.
void adoptGuestGames(Database& database, qint64 profile);

void remove(Database& database, qint64 id);

} // namespace quartet::players
