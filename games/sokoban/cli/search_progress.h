#pragma once

#include "games/sokoban/ai/optimiser/optimiser.h"
#include "games/sokoban/ai/solver/solver.h"

#include <QString>

// The two engines, with a progress line that starts with `heading` while they work.
namespace quartet::sokoban {

SolverResult solveWithProgress(const Board& board, int boxes, SolverOptions options,
                               const QString& heading);

OptimiserResult optimiseWithProgress(const Board& board, const OptimiserResult& start,
                                     OptimiserOptions options, const QString& heading);

} // namespace quartet::sokoban
