#pragma once

#include "common/core/game_rules.h"
#include "common/core/step_clock.h"
#include "games/duel/rules/game.h"

namespace quartet::duel {

inline constexpr const char* turnsMode = "turns";
inline constexpr const char* realTimeMode = "realtime";
/// Turn by turn, against the opponent that its option names.
inline constexpr const char* ladderMode = "ladder";
inline constexpr const char* opponentOption = "opponent";
/// Turn by turn under the classic rules, on the set-up's layout. Its board is its date.
inline constexpr const char* dailyMode = "daily";

GameRules rules();

/// The time that a turn takes: to glide, or in real time to choose as well.
Duration stepLength(const Category& category);

/// The name on the command line, and a category's board.
constexpr std::string_view ruleSetId(RuleSet rules) {
    return rules == RuleSet::Classic ? "classic" : "arena";
}
std::optional<RuleSet> ruleSetFromId(std::string_view id);

/// A turn-based match on the map that the seed gives.
Setup matchSetup(RuleSet rules, std::uint64_t seed, const BySide<Participant>& participants);

/// Plays on the set-up's layout or, without one, on the map that its seed gives.
/// Throws InvalidData for an unknown rule set or a faulty map.
Game newGame(const Setup& setup);

} // namespace quartet::duel
