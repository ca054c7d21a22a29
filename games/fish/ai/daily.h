#pragma once

#include "games/fish/rules/daily_voyage.h"

namespace quartet::fish {

/// The game of the day, on the first of that day's seeds on which the careful player wins.
/// dailyVoyage() tells what it holds, without the search.
Setup dailySetup(std::chrono::year_month_day date);

} // namespace quartet::fish
