#pragma once

#include "games/snake/ai/lanes.h"

namespace quartet::snake {

/// A route to the apple that always exists for a body on the lanes: along a Hamiltonian cycle of
/// the board that meets the body's squares in their order, tail first. It takes under two laps.
///
/// If no empty square is cut off from the head, the cycle passes through all of them before it
/// meets the tail, and that is still so after the meal.
Path hamiltonianRouteToApple(const Lanes& lanes, const Position& position,
                             const StepCounts& vacancy);

} // namespace quartet::snake
