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
    //: %3 is a reef.
    return tr("%3: tides %L1 to %L2")
        .arg(voyage.firstTide + 1)
        .arg(voyage.firstTide + voyage.tides.value_or(1))
        .arg(Names::of(voyage.reef));
}

PaintPicture DailyPart::dailyPicture(const Setup& daily) const {
    const Voyage voyage = voyageOf(daily);
    return pictures::ofTide({voyage.reef, voyage.firstTide});
}

} // namespace quartet::fish
