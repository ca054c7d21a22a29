#pragma once

#include "common/core/game_rules.h"

namespace quartet {

/// The rules of every game in the suite.
std::vector<GameRules> allRules();

/// Throws InvalidData, naming the games that there are, for an unknown id.
GameRules rulesOf(std::string_view gameId);

} // namespace quartet
