#include "games/snake/ui/daily_part.h"

#include "games/snake/ai/daily.h"
#include "games/snake/art/goal_banner.h"
#include "games/snake/art/help_art.h"
#include "games/snake/rules/level_reader.h"

namespace quartet::snake {

std::optional<Setup> DailyPart::makeDaily(Day day, const std::stop_token& /*stop*/) const {
    return dailySetup(day);
}

Phrase DailyPart::dailyTitle(Day day) const {
    return dailyPlan(day).title;
}

QString DailyPart::dailyTask(Day day) const {
    return GoalBanner::goalText(dailyPlan(day).goal);
}

PaintPicture DailyPart::dailyPicture(const Setup& daily) const {
    return [level = readLevel(daily.layout)](QPainter& painter, QSize size, const Theme& theme) {
        helpArt::paintLevel(painter, size, level, theme);
    };
}

std::optional<int> DailyPart::dailyStars(const Setup& daily, const Result& won) const {
    return readLevel(daily.layout).starsFor(won.effort);
}

} // namespace quartet::snake
