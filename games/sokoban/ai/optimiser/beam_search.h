#pragma once

#include "games/sokoban/ai/optimiser/guide.h"

namespace quartet::sokoban::optimiser {

struct BeamSettings {
    Motion motion = Motion::Push;
    /// About how many positions to expand for each push of the solution.
    std::int64_t effort = 0;
    Taste taste{};
};

struct BeamResult {
    /// No worse than the solution that was given.
    Steps steps;
    /// Nothing was left out that could have led to a better one.
    bool isOptimal = false;
};

/// Dijkstra's algorithm over single shoves, which of the positions at each cost expands only those
/// that a Guide likes best, and those on the given solution. A beam so wide that it drops nothing
/// is an exact search. Throws Interruption at a limit.
BeamResult searchBeam(const Task& task, const Steps& solution, const BeamSettings& settings,
                      solver::ResourceLimits& limits);

} // namespace quartet::sokoban::optimiser
