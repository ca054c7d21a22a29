#pragma once

#include "common/core/feats.h"

namespace quartet::snake {

namespace feat {

// On the lawn, in Walls and Wrap.
inline constexpr const char* meals = "meals";
inline constexpr const char* length = "length";
inline constexpr const char* edgesCrossed = "edges-crossed";
/// The length of a snake whose head has entered the cell that its tail was leaving.
inline constexpr const char* tailChase = "tail-chase";
inline constexpr const char* kindsOfFood = "kinds-of-food";
inline constexpr const char* combo = "combo";
inline constexpr const char* fullLawn = "full-lawn";

/// One for each world, and each level, of the campaign.
inline constexpr const char* worlds = "world/";
inline constexpr const char* threeStars = "three-stars/";

inline constexpr const char* partyWin = "party-win-over-hard";

} // namespace feat

FeatFinder featFinder();

} // namespace quartet::snake
