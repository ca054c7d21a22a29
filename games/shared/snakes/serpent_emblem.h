#pragma once

#include "common/ui/medals/emblem.h"
#include "games/shared/snakes/serpent.h"

namespace quartet {

/// A serpent for a medal, as large as fits. `way` spells its steps from the tail in `urdl`.
emblems::Paint serpentEmblem(std::string_view way, const SerpentColours& colours,
                             bool isDead = false);

} // namespace quartet
