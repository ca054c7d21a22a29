#pragma once

#include "games/duel/ai/position.h"

namespace quartet::duel {

struct Estimate {
    /// The share of the points that the side can expect less its rival's, between -1 and 1.
    float lead = 0;
    /// One snake has so little room that solveEndgame() is worth a try.
    bool isCramped = false;
};

/// The expert's judgement of a position in which both snakes have a safe move.
Estimate evaluate(const Position& position, Side side);

} // namespace quartet::duel
