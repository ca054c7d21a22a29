#pragma once

#include "games/snake/ai/lanes.h"

namespace quartet::snake {

/// A route to the apple that always exists for a body on the lanes: along a cycle through the whole
/// board that meets the body's squares in their order, tail first. It takes under two laps.
///
/// If no empty square is cut off from the head, the cycle passes through all of them before it
/// meets the tail, and that is still so after the meal.
Path tourToApple(const Lanes& lanes, const Position& position, const Timetable& vacancy);

} // namespace quartet::snake
