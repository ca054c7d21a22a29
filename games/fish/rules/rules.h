#pragma once

#include "common/core/game_rules.h"
#include "games/fish/rules/sea.h"

namespace quartet::fish {

inline constexpr const char* classicMode = "classic";

inline constexpr const char* journeyMode = "journey";
inline constexpr const char* togetherMode = "together";
inline constexpr const char* calmMode = "calm";

GameRules rules();

/// The game of the set-up's mode, before its first step.
std::unique_ptr<Sea> newSea(const Setup& setup);

} // namespace quartet::fish
