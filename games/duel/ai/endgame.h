#pragma once

#include "games/duel/ai/score.h"

namespace quartet::duel {

struct EndgameResult {
    /// Empty if nothing could be proved.
    std::optional<Score> score{};
    /// The steps along paths that were tried.
    int effort = 0;
};

/// Once a snake is sealed in, the game is a contest of two longest paths, and the moves of one
/// snake need no longer be tried against each move of the other.
///
/// Proves the result if one snake must die before it can get out, and the other has a path that
/// the first cannot touch. The turn in the score is the last that the loser could hold out to: it
/// is exact unless the winner can still cut the loser's path short.
EndgameResult solveEndgame(const Position& position, Side side, int effortLimit);

} // namespace quartet::duel
