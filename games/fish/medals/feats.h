#pragma once

#include "common/core/feats.h"
#include "games/fish/rules/tides.h"

namespace quartet::fish {

namespace feat {

/// In fruits.
inline constexpr const char* largestMeal = "largest-meal";
inline constexpr const char* sharksRepelled = "sharks-repelled";
inline constexpr const char* pearls = "pearls";
inline constexpr const char* longestChain = "longest-chain";
/// A tide in which one was woken has cost no heart.
inline constexpr const char* morayDodged = "moray-dodged";

/// Neither counts Calm.
inline constexpr const char* raised = "raised";
inline constexpr const char* raisedInKelp = "raised-in-kelp";
/// In Calm too.
inline constexpr const char* raisedByTwo = "raised-by-two";

/// One for each gift that was chosen, and each tide of either reef.
inline constexpr const char* gifts = "gift/";
inline constexpr const char* threeStars = "three-stars/";

} // namespace feat

/// The stars of a tide, from 0, that was finished in a journey or by itself.
std::string starsFeat(ReefKind reef, int tide);

FeatFinder featFinder();

} // namespace quartet::fish
