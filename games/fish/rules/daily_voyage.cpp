#include "games/fish/rules/daily_voyage.h"

#include "common/core/invalid_data.h"
#include "games/fish/rules/offer.h"

namespace quartet::fish {

Voyage dailyVoyage(Day day) {
    Random random(static_cast<std::uint64_t>(dayNumber(day)));
    const Difficulty difficulty = difficultyOfDay(day);
    const ReefKind reef = dayNumber(day) % 2 == 0 ? ReefKind::Coral : ReefKind::Kelp;
    // The later in the week, the later the tides.
    const int firstTide = byDifficulty<int>(difficulty, {0, 2, 3}) + random.below(3);
    return {.reef = reef,
            .firstTide = firstTide,
            .tides = difficulty == Difficulty::Hard ? 3 : 2,
            .gift = shuffledGifts(reef, random).front()};
}

Day dateOf(const Category& daily) {
    const std::optional<Day> day = dayOf(daily);
    if (!day || dayId(*day) != daily.board) {
        throw InvalidData(Phrase("Rules", "'%1' is not the date of a game of the day"),
                          daily.board);
    }
    return *day;
}

} // namespace quartet::fish
