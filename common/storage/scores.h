#pragma once

#include "common/core/game_rules.h"
#include "common/core/replay.h"
#include "common/storage/database.h"
#include "common/storage/score.h"

/// The table of finished games. A profile is an id among the players, or 0 for the guest.
namespace quartet::scores {

/// Returns the new score's id.
qint64 add(Database& database, qint64 profile, const Replay& record, const QDateTime& finishedAt);

bool exists(Database& database, qint64 id);

void remove(Database& database, qint64 id);

/// Everybody's unassisted games, the best first; of two equal games the earlier one.
QList<Score> top(Database& database, const Category& category, Genre genre, int count);

/// All of one profile's unassisted games, in the same order.
QList<Score> own(Database& database, const Category& category, Genre genre, qint64 profile);

/// The best unassisted game in each category, the most recently played first: of one profile, or
/// of all.
QList<Score> bests(Database& database, const GameRules& game, std::optional<qint64> profile);

/// The same among one profile's assisted games.
QList<Score> assistedBests(Database& database, const GameRules& game, qint64 profile);

/// Oldest first, of one game or of all.
QList<Score> all(Database& database, const std::optional<std::string>& game);

std::optional<Replay> replayOf(Database& database, qint64 id);

/// For queries that join these tables to another: what to select, and how to read it.
inline constexpr const char* columns =
    "scores.id AS score_id, game, mode, difficulty, board, title, result, score, effort, "
    "assisted, finished_at, players.name AS profile_name";
inline constexpr const char* tables = "scores LEFT JOIN players ON players.id = profile";
Score scoreOf(const QSqlQuery& row);

} // namespace quartet::scores
