#pragma once

#include "common/storage/data_folder.h"
#include "common/storage/schema.h"

/// All that a player has stored, in one file: a copy of the database, with one more table for the
/// settings and the games' own folders. These block, and throw InvalidData with the cause.
namespace quartet::backupFile {

inline constexpr const char* suffix = "quartet-backup";

void write(const DataFolder& folder, const Schema& schema, const QString& path);

/// Throws unless the file could be restored. A plain copy of the database will do too.
void check(const QString& path, const Schema& schema);

/// Replaces what the folder holds with what the file does, which must have been checked. A plain
/// copy of the database leaves the other files as they are. This program must have closed them all.
void restore(const QString& path, const DataFolder& folder, const Schema& schema);

} // namespace quartet::backupFile
