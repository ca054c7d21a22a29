#pragma once

#include "common/core/game_rules.h"
#include "common/core/record.h"
#include "common/store/database.h"
#include "common/store/score.h"

/// The table of finished games.
namespace quartet::scores {

void add(Database& database, const Record& record, const QDateTime& finishedAt);

/// Best first; of two equal games the earlier one.
QList<Score> top(Database& database, const Category& category, Genre genre, int count);

/// The best game of each category that has been played, the most recently played first.
QList<Score> bests(Database& database, const GameRules& game);

/// Oldest first, of one game or of all.
QList<Score> all(Database& database, const std::optional<std::string>& game);

std::optional<Record> replayOf(Database& database, qint64 id);

} // namespace quartet::scores
