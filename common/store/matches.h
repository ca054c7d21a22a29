#pragma once

#include "common/core/record.h"
#include "common/store/database.h"
#include "common/store/match.h"

/// The table that adds seats and ratings to the scores of games for two.
namespace quartet::matches {

/// Enters the match, and moves both ratings. Call it in a transaction.
void add(Database& database, qint64 scoreId, const Record& record);

int count(Database& database, const MatchFilter& filter);

/// The newest first.
QList<Match> page(Database& database, const MatchFilter& filter, int first, int length);

std::optional<Match> find(Database& database, qint64 id);

/// Everybody who has a match in the table, by kind and name.
QList<Contender> contenders(Database& database);

} // namespace quartet::matches
