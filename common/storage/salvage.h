#pragma once

#include "common/storage/data_folder.h"
#include "common/storage/schema.h"

#include <memory>
#include <optional>

// How to get at a database file that cannot be used as it is.
namespace quartet {

/// Changes nothing in the file. A missing one reads as empty.
std::unique_ptr<Database> openReadOnly(const QString& file);

/// A copy of an older database, as the current version.
std::unique_ptr<Database> upgradeInMemory(Database& source, const Schema& schema);

/// Gives a damaged file a name that is free, and puts a new one in its place with the rows that can
/// still be read. Returns that name, or nothing if the file is sound or has to stay.
std::optional<QString> setAsideIfDamaged(const DataFolder& folder, const Schema& schema);

} // namespace quartet
