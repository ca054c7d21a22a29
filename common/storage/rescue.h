#pragma once

#include "common/storage/database.h"

#include <memory>
#include <optional>

/// What is done with a database file that cannot be used as it is.
namespace quartet::rescue {

/// Null only if SQLite itself is missing.
std::unique_ptr<Database> emptyInMemory();

/// The file is only read, and may be missing. Rows that are added to the copy get ids far beyond
/// the file's, so that they are never taken for rows that another program adds meanwhile.
std::unique_ptr<Database> copyInMemory(const QString& file);

/// Gives a damaged file a name that is free, and puts a new one in its place with the rows that can
/// still be read. Returns that name, or nothing if the file is sound or has to stay.
std::optional<QString> setAsideIfDamaged(const QString& file);

} // namespace quartet::rescue
