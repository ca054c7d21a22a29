#pragma once

#include "games/sokoban/ai/optimiser/task.h"
#include "games/sokoban/ai/solver/resource_limits.h"

namespace quartet::sokoban::optimiser {

/// The same pushes and the same end, with the shortest walks between. It works on a board of any
/// size, and at a limit it leaves the remaining walks as they are.
Steps withShortestWalks(const Board& board, const Steps& steps,
                        const solver::ResourceLimits& limits);

} // namespace quartet::sokoban::optimiser
