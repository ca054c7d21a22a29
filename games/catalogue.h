#pragma once

#include "common/core/game_rules.h"
#include "common/core/replay.h"

namespace quartet {

/// The rules of every game in the suite.
std::vector<GameRules> allRules();

/// Throws InvalidData, naming the games that there are, for an unknown id.
GameRules rulesOf(std::string_view gameId);

/// Whether playing the record again ends as it says. Throws InvalidData if it cannot be played.
bool verify(const Replay& record);

} // namespace quartet
