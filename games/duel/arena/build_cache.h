#pragma once

#include "games/duel/arena/recipe.h"

#include <stop_token>

namespace quartet::duel {

/// The folder below `cache` that holds what the recipe builds. Blocks if that is not there yet.
///
/// A folder is named after its recipe's hash, and appears whole or not at all. So threads and
/// processes need no lock, and a new build never disturbs a match that plays an older one.
/// Throws InvalidData, with all that the compiler said, and also when stopped.
QString cachedBuild(const Recipe& recipe, const QString& cache, const std::stop_token& stop);

} // namespace quartet::duel
