#pragma once

#include "common/core/feats.h"

namespace quartet {
class Store;
}

namespace quartet::sokoban {

/// All are of a solution as it is stored, which leaves out the moves that were undone.
namespace feat {

inline constexpr const char* solved = "solved";
inline constexpr const char* offGoal = "off-goal";
/// The most directions in which one crate was pushed.
inline constexpr const char* pushWays = "push-ways";
/// The crates of a level that was imported or drawn.
inline constexpr const char* otherCrates = "other-crates";
/// One for each difficulty.
inline constexpr const char* endless = "endless/";

/// One for each of the bundled levels.
inline constexpr const char* threeStars = "three-stars/";
inline constexpr const char* medium = "medium/";
inline constexpr const char* hard = "hard/";
inline constexpr const char* expert = "expert/";
/// Of any but an easy one.
inline constexpr const char* fewestMoves = "fewest-moves";

} // namespace feat

FeatFinder featFinder();

/// Of the solutions that the store's profile keeps as its own, beside its games.
Feats featsInSolutions(Store& store);

} // namespace quartet::sokoban
