#pragma once

#include "games/sokoban/ai/solver/solver.h"
#include "games/sokoban/rules/line.h"

#include <functional>

namespace quartet::sokoban {

/// solve(), or a test's stand-in for it.
using Solver = std::function<SolverResult(const Board&, const SolverOptions&)>;

/// Where a lost game was last known to be winnable.
struct WayBack {
    /// A position in its history, as a number of moves.
    std::optional<int> moves{};
    /// From there, if it took a search to know.
    std::vector<Direction> solution{};
    /// Even the start has been proved lost.
    bool isHopeless = false;
};

/// Searches the history of a game that is lost for its latest winnable position, within the time
/// limit in all. `known` is one that is winnable for sure.
WayBack findWayBack(Line line, std::optional<int> known, const Solver& solver,
                    SolverOptions options);

} // namespace quartet::sokoban
