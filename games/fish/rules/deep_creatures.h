#pragma once

#include "games/fish/rules/sea.h"

// The ways of the Kelp Deep's hazards. Hazards sends them, and moves them along their course.
namespace quartet::fish {

inline constexpr int pointsPerCrab = 50;
/// A wave wakes the moray when it comes this near to its head.
inline constexpr double morayHearing = 70;

/// `pace` is the tide's.
void steerCreature(Hazard& hazard, double seconds, double pace, Sight& sight, Reef& reef);

/// Pushes a moon jelly, knocks off a crab or wakes the moray, if the wave has reached it.
void washOver(Hazard& hazard, const Wave& wave, Sight& sight, Reef& reef);

} // namespace quartet::fish
