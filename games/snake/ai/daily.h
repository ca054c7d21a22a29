#pragma once

#include "common/core/daily.h"
#include "games/snake/ai/daily_maze.h"
#include "games/snake/rules/level.h"

namespace quartet::snake {

/// What kind of level a day has.
struct DailyPlan {
    Phrase title;
    World world = World::Garden;
    Goal goal{};
    MazePieces pieces{};
    int growth = 1;
};

DailyPlan dailyPlan(Day day);

/// The first of the day's mazes that LevelPlayer, on the set-up's seed, wins without a bump in one
/// to two and a half minutes. Its steps set the stars.
Setup dailySetup(Day day);

} // namespace quartet::snake
