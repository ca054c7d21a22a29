#include "games/fish/rules/daily_voyage.h"

#include "common/core/parse_number.h"
#include "games/fish/rules/offer.h"
#include "games/fish/rules/rules.h"

namespace quartet::fish {
namespace {

using namespace std::chrono;

std::string padded(unsigned number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::string isoText(year_month_day date) {
    return padded(static_cast<unsigned>(int{date.year()}), 4) + '-' +
           padded(unsigned{date.month()}, 2) + '-' + padded(unsigned{date.day()}, 2);
}

} // namespace

Voyage dailyVoyage(year_month_day date) {
    const auto number = sys_days(date).time_since_epoch().count();
    Random random(static_cast<std::uint64_t>(number));
    const weekday day(date);
    const int tides = day == Saturday || day == Sunday ? 3 : 2;
    const ReefKind reef = number % 2 == 0 ? ReefKind::Coral : ReefKind::Kelp;
    const int firstTide = random.below(tidesToRaise - tides + 1);
    return {.reef = reef,
            .firstTide = firstTide,
            .tides = tides,
            .gift = shuffledGifts(reef, random).front()};
}

Category dailyCategory(year_month_day date) {
    return {
        rules().id, dailyMode, Difficulty::Medium, isoText(date), {{dateOption, isoText(date)}}};
}

year_month_day dateOf(const Category& daily) {
    const std::string_view text = daily.board;
    const auto field = [text](std::size_t start, std::size_t digits) {
        return parseNumber<unsigned>(text.substr(std::min(start, text.size()), digits)).value_or(0);
    };
    const year_month_day date{year(static_cast<int>(field(0, 4))), month(field(5, 2)),
                              day(field(8, 2))};
    if (!date.ok() || isoText(date) != text || daily.option(dateOption) != text) {
        throw InvalidData(Phrase("Rules", "'%1' is not the date of a game of the day"), text);
    }
    return date;
}

} // namespace quartet::fish
