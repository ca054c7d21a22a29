#pragma once

#include "common/storage/data_folder.h"
#include "common/storage/schema.h"
#include "common/storage/store_problem.h"

namespace quartet {

/// Gives a damaged database a name that is free. A new one takes its place, with every row that can
/// still be read and, for those that cannot, what the latest backup has.
/// Returns nothing if the file is sound or has to stay.
std::optional<Salvage> salvageIfDamaged(const DataFolder& folder, const Schema& schema);

} // namespace quartet
