#include "common/core/daily.h"

#include "common/core/parse_number.h"

#include <algorithm>

namespace quartet {
namespace {

std::string twoDigits(unsigned number) {
    return std::to_string(number / 10) + std::to_string(number % 10);
}

} // namespace

std::string dayId(Day day) {
    return std::to_string(int{day.year()}) + '-' + twoDigits(unsigned{day.month()}) + '-' +
           twoDigits(unsigned{day.day()});
}

std::optional<Day> dayFromId(std::string_view id) {
    if (id.size() != dayId(firstDay).size()) {
        return std::nullopt;
    }
    const auto field = [id](std::size_t start, std::size_t digits) {
        return parseNumber<int>(id.substr(start, digits)).value_or(0);
    };
    const Day day = std::chrono::year(field(0, 4)) / field(5, 2) / field(8, 2);
    return day.ok() && day >= firstDay && day <= lastDay && dayId(day) == id ? std::optional(day)
                                                                             : std::nullopt;
}

std::optional<Day> dayOf(const Category& category) {
    return dayFromId(category.option(dayOption));
}

const Mode* dailyModeOf(const GameRules& game) {
    const auto found = std::ranges::find(game.modes, SeedSource::Date, &Mode::seedSource);
    return found == game.modes.end() ? nullptr : &*found;
}

Category dailyChoice(const GameRules& game, Day day) {
    const Mode& mode = *dailyModeOf(game);
    return {game.id, mode.id, mode.usualDifficulty, dayId(day), {{dayOption, dayId(day)}}};
}

} // namespace quartet
