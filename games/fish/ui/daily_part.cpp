#include "games/fish/ui/daily_part.h"

#include "games/fish/ai/daily.h"
#include "games/fish/ai/daily_title.h"
#include "games/fish/ui/names.h"
#include "games/fish/ui/pictures.h"

namespace quartet::fish {

std::optional<Setup> DailyPart::makeDaily(Day day, const std::stop_token& /*stop*/) const {
    return dailySetup(day);
}

Phrase DailyPart::dailyTitle(Day day) const {
    return fish::dailyTitle(day);
}

QString DailyPart::dailyTask(Day day) const {
    const Voyage voyage = dailyVoyage(day);
    //: %1 is a reef. There are at least two tides.
    return tr("%1: %L2 tides").arg(Names::of(voyage.reef)).arg(voyage.tides.value_or(1));
}

PaintPicture DailyPart::dailyPicture(const Setup& daily) const {
    const Voyage voyage = voyageOf(daily);
    return pictures::ofTide({voyage.reef, voyage.firstTide});
}

} // namespace quartet::fish
