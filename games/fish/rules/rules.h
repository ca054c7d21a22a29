#pragma once

#include "common/core/game_rules.h"

namespace quartet::fish {

inline constexpr const char* classicMode = "classic";

GameRules rules();

} // namespace quartet::fish
