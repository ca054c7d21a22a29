#pragma once

#include "common/core/random.h"
#include "games/sokoban/ai/optimiser/beam_search.h"
#include "games/sokoban/ai/optimiser/best_solution.h"

namespace quartet::sokoban::optimiser {

/// What one thread does: it keeps choosing a part of the best solution and a search to try on it.
class Improver {
public:
    Improver(const Task& task, BestSolution& best, solver::ResourceLimits& limits, int number);

    /// True once the best solution is proved optimal, and false at a limit.
    bool run();

private:
    bool sweep();

    const Task& task_;
    BestSolution& best_;
    solver::ResourceLimits& limits_;
    Random random_;
    std::int64_t effort_ = 2000;
};

} // namespace quartet::sokoban::optimiser
