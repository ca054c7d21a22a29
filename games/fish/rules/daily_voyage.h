#pragma once

#include "common/core/daily.h"
#include "games/fish/rules/voyage.h"

namespace quartet::fish {

/// What the game of that day holds: its `reef`, `firstTide`, number of `tides` and `gift`.
/// Stored games depend on it.
Voyage dailyVoyage(Day day);

/// Throws InvalidData unless the board is a date, and the option names the same one.
Day dateOf(const Category& daily);

} // namespace quartet::fish
