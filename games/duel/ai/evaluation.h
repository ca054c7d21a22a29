#pragma once

#include "games/duel/ai/score.h"

namespace quartet::duel {

struct Estimate {
    /// 200 points are about one unit of the log-odds of winning.
    Score score = 0;
    /// One snake has so little room that solveEndgame() is worth a try.
    bool isCramped = false;
};

/// The expert's judgement of a position in which both snakes have a safe move.
Estimate evaluate(const Position& position, Side side);

} // namespace quartet::duel
