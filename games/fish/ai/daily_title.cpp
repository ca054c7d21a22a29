#include "games/fish/ai/daily_title.h"

#include "games/fish/rules/daily_voyage.h"

namespace quartet::fish {

Phrase dailyTitle(Day day) {
    constexpr std::array titles{Phrase("Daily", "Swift Fins"),   Phrase("Daily", "Big Belly"),
                                Phrase("Daily", "Quick Dash"),   Phrase("Daily", "Wide Mouth"),
                                Phrase("Daily", "Patient Baby"), Phrase("Daily", "Extra Heart"),
                                Phrase("Daily", "Lucky Stars"),  Phrase("Daily", "Strong Waves"),
                                Phrase("Daily", "Thick Skin")};
    static_assert(titles.size() == allGifts.size());
    return titles.at(static_cast<std::size_t>(dailyVoyage(day).gift.value_or(Gift{})));
}

} // namespace quartet::fish
