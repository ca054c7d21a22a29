#pragma once

#include "common/storage/database.h"

namespace quartet::schema {

/// The version that this program writes, kept in SQLite's `user_version`.
int currentVersion();

int versionOf(Database& database);

/// Throws if the database comes from a later version, which must not be written to.
void refuseNewer(Database& database);

/// Brings an empty or older database up to the current version, in one transaction.
void migrate(Database& database);

/// Fills an empty database with the contents of the one at `location`, which is only read.
void copy(Database& database, const QString& location);

} // namespace quartet::schema
