#pragma once

#include "common/core/random.h"
#include "games/sokoban/ai/optimiser/beam_search.h"
#include "games/sokoban/ai/optimiser/best_solution.h"
#include "games/sokoban/ai/optimiser/schedule.h"

namespace quartet::sokoban::optimiser {

/// What one thread may use.
struct Allowance {
    std::stop_token stop;
    solver::ResourceLimits::Clock::time_point deadline;
    std::size_t memory = 0;
};

/// What one thread does: it keeps trying methods on the best solution. Threads differ only in their
/// luck.
class Improver {
public:
    Improver(const Task& task, BestSolution& best, const Allowance& allowance, std::uint64_t seed);

    /// Returns whether it ended by proving the best solution optimal.
    bool run();

private:
    void trim();
    Outcome attempt(const Method& method);
    /// Returns whether every search was exact.
    bool sweep(BestSolution& solution, const Method& method);
    bool searchWindow(BestSolution& solution, const Method& method, int first, int length);
    BeamSettings chooseSettings(std::int64_t effort);
    void replan(const Method& method);
    void polish(BestSolution& rival, const Method& method);

    const Task& task_;
    BestSolution& best_;
    Allowance allowance_;
    solver::ResourceLimits limits_;
    Random random_;
    bool boardFits_;
    /// An exact search has covered the whole task.
    bool isFinished_ = false;
    bool isProved_ = false;
};

} // namespace quartet::sokoban::optimiser
