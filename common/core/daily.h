#pragma once

#include "common/core/game_rules.h"

#include <chrono>

// What the games of the day have in common. Each is a mode whose seeds come from dates.
namespace quartet {

using Day = std::chrono::year_month_day;

/// Every day between them has its games and their codes.
inline constexpr Day firstDay = std::chrono::year(1970) / 1 / 1;
inline constexpr Day lastDay = std::chrono::year(2299) / 12 / 31;

/// The option that holds a game's day, as in "2027-01-31".
inline constexpr const char* dayOption = "date";

/// Counted from firstDay.
constexpr int dayNumber(Day day) {
    return static_cast<int>((std::chrono::sys_days(day) - std::chrono::sys_days(firstDay)).count());
}

/// A week climbs from easy on Monday and Tuesday to hard at the weekend.
constexpr Difficulty difficultyOfDay(Day day) {
    const unsigned weekday = std::chrono::weekday(day).iso_encoding();
    if (weekday <= 2) {
        return Difficulty::Easy;
    }
    return weekday <= 5 ? Difficulty::Medium : Difficulty::Hard;
}

std::string dayId(Day day);
/// Empty unless it is written as dayId() would, and lies from firstDay to lastDay.
std::optional<Day> dayFromId(std::string_view id);
/// Empty for any game but one of the day.
std::optional<Day> dayOf(const Category& category);

/// Null for a game that has none.
const Mode* dailyModeOf(const GameRules& game);
/// What to ask a game for to get its game of that day. It must have one.
Category dailyChoice(const GameRules& game, Day day);

} // namespace quartet
