#include "games/daily_catalogue.h"

#include "games/duel/ai/daily.h"
#include "games/fish/ai/daily_title.h"
#include "games/snake/ai/daily.h"
#include "games/sokoban/levels/series.h"

namespace quartet {

std::vector<Phrase> dailyTitles(Day day) {
    return {snake::dailyPlan(day).title, duel::dailyTitle(day), fish::dailyTitle(day),
            sokoban::Series::titleOn(day)};
}

} // namespace quartet
