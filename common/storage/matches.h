#pragma once

#include "common/core/replay.h"
#include "common/storage/database.h"
#include "common/storage/match.h"

/// The table that adds seats and ratings to the scores of games for two.
namespace quartet::matches {

/// Enters the match, and moves both ratings. Call it in a transaction.
void add(Database& database, qint64 scoreId, const Replay& record);

/// The newest first.
QList<qint64> ids(Database& database, const MatchFilter& filter);

/// Those of the ids that are still there, the newest first.
QList<Match> find(Database& database, const QList<qint64>& ids);

/// Everybody who has a match in the table, by kind and name.
QList<Participant> participants(Database& database);

} // namespace quartet::matches
