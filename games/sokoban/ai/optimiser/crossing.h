#pragma once

#include "games/sokoban/ai/optimiser/task.h"
#include "games/sokoban/ai/solver/resource_limits.h"

namespace quartet::sokoban::optimiser {

/// The cheapest way to do the task by the steps of these solutions, changing from one to another
/// wherever they pass the same position. So a single solution loses its loops and its needless end.
/// Positions are told apart by key alone, so the result must be checked.
Steps cross(const Task& task, std::initializer_list<std::span<const Direction>> solutions,
            solver::ResourceLimits& limits);

} // namespace quartet::sokoban::optimiser
