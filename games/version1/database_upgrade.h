#pragma once

#include "common/storage/schema.h"

namespace quartet::version1 {

/// Moves every row from the tables of version 1 into today's, which exist and are empty, and drops
/// the old ones. Every id stays what it was. Call it in a transaction.
void upgradeDatabase(Database& database, const ProgressReport& progress);

} // namespace quartet::version1
