#pragma once

#include "games/fish/rules/voyage.h"

#include <chrono>

namespace quartet::fish {

/// What the game of that day holds: its `reef`, `firstTide`, number of `tides` and `gift`.
/// Stored games depend on it.
Voyage dailyVoyage(std::chrono::year_month_day date);

Category dailyCategory(std::chrono::year_month_day date);
/// Throws InvalidData unless the board is a date, and the option names the same one.
std::chrono::year_month_day dateOf(const Category& daily);

} // namespace quartet::fish
