#pragma once

#include "common/core/daily.h"

namespace quartet {

/// What each game calls its game of that day, in the order of allRules().
std::vector<Phrase> dailyTitles(Day day);

} // namespace quartet
