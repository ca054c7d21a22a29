#pragma once

#include "common/core/feats.h"

namespace quartet::duel {

/// Only a built-in bot can be beaten for these: any other rival could lose on purpose.
namespace feat {

inline constexpr const char* win = "win";
inline constexpr const char* draw = "draw";
inline constexpr int quickTurns = 20;
inline constexpr const char* quickWin = "quick-win";
inline constexpr const char* realTimeWin = "real-time-win";
/// The most turns in a row, of a match that was won, with only one way to go.
inline constexpr const char* squeeze = "squeeze";
inline constexpr const char* hardBeaten = "hard-beaten";
inline constexpr const char* expertBeaten = "expert-beaten";
/// One for each opponent of the ladder, and each map of the gallery.
inline constexpr const char* rungs = "rung/";
inline constexpr const char* maps = "map/";

/// The turns of a match against another person, whoever won.
inline constexpr const char* friendlyTurns = "friendly-turns";

} // namespace feat

FeatFinder featFinder();

} // namespace quartet::duel
