#pragma once

#include "games/sokoban/ai/optimiser/task.h"
#include "games/sokoban/ai/solver/solver.h"
#include "games/sokoban/rules/orientation.h"

namespace quartet::sokoban::optimiser {

/// The solver's way to do the task, if it finds one in time. It always finds the same for the same
/// board, but often another for the board laid down differently. Throws Interruption if the memory
/// is too small for it.
std::optional<Steps> findOtherPlan(const Task& task, Orientation orientation,
                                   SolverOptions options);

} // namespace quartet::sokoban::optimiser
