#pragma once

#include "common/core/game_rules.h"
#include "games/sokoban/rules/board.h"

namespace quartet::sokoban {

inline constexpr const char* classicMode = "classic";
inline constexpr const char* endlessMode = "endless";
inline constexpr const char* dailyMode = "daily";

/// Which level of Endless it is.
inline constexpr const char* numberOption = "number";

GameRules rules();

/// The set-up carries the board itself, so a replay outlives any change to the level files.
Setup setupFor(const Board& board, Difficulty difficulty);

} // namespace quartet::sokoban
