#pragma once

#include "games/sokoban/ai/hints/continuation.h"

namespace quartet::sokoban {

/// Where a lost game was last known to be winnable.
struct WayBack {
    /// A position in its history, as a number of moves.
    std::optional<int> moves{};
    /// From there, if it took a search to know.
    std::vector<Move> solution{};
    /// Even the start has been proved lost.
    bool isHopeless = false;
};

/// Searches the history of a game that is lost for its latest winnable position, within the time
/// limit in all, and then shortens the way on from there. `known` is one that is winnable for sure.
WayBack findWayBack(Line line, std::optional<int> known, const Solver& solver,
                    SolverOptions options);

} // namespace quartet::sokoban
