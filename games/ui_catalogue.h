#pragma once

#include "common/ui/play/game_module.h"

namespace quartet {

/// Every game in the suite, in the order of the cards on Home.
GameModules allModules();

} // namespace quartet
