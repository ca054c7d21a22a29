#pragma once

#include "common/core/game_rules.h"
#include "games/fish/rules/sea.h"
#include "games/fish/rules/voyage.h"

namespace quartet::fish {

inline constexpr const char* classicMode = "classic";

inline constexpr const char* journeyMode = "journey";
inline constexpr const char* togetherMode = "together";
inline constexpr const char* calmMode = "calm";
/// One tide by itself. The board names the reef and the tide, from "1-1" to "2-8".
inline constexpr const char* tideMode = "tide";
/// The game of the day. Its board, and its dayOption, are the date, as in "2027-01-31".
inline constexpr const char* dailyMode = "daily";

/// Moves Journey, Together and Calm to the Kelp Deep. As a switch, it gives each reef its own saved
/// game and name, such as "journey-kelp".
inline constexpr const char* kelpOption = "kelp";

/// Version 2 added the gifts, and made the baby of Calm grow by feeding.
GameRules rules();

/// The category of Journey, Together or Calm, moved to that reef.
Category onReef(Category category, ReefKind reef);
ReefKind reefOf(const Category& category);

/// A tide of a reef.
struct TidePlace {
    ReefKind reef = ReefKind::Coral;
    /// From 0.
    int tide = 0;

    bool operator==(const TidePlace&) const = default;
};

Category tideCategory(TidePlace place, Difficulty difficulty);
/// Empty unless it is a board of the mode `tide`.
std::optional<TidePlace> findTide(std::string_view board);
/// The same, but throws InvalidData.
TidePlace tidePlaceOf(std::string_view board);

/// For every mode but Classic. Throws InvalidData for a reef, tide or date that does not exist.
Voyage voyageOf(const Setup& setup);

/// The game of the set-up's mode, before its first step: a ClassicGame or a Journey.
std::unique_ptr<Sea> newSea(const Setup& setup);

} // namespace quartet::fish
