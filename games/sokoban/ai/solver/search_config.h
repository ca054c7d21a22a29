#pragma once

#include "games/sokoban/ai/solver/feature_space_search.h"

namespace quartet::sokoban::solver {

/// One way to search. The time that one takes on a level is a matter of luck, over a range of
/// thousands to one, so many short runs of different ones beat one long run of the best.
struct SearchConfig {
    Motion motion = Motion::Push;
    PlanStyle plan{};
    Tuning tuning{};
    /// Of its thread's time, relative to the others.
    int share = 1;
};

/// The endless list of configurations, most promising first.
SearchConfig configAt(int index, int round);

/// How much work a thread that has so many searches does, before it takes on one more.
std::int64_t workBeforeSearch(const StaticBoard& board, std::int64_t searchCount);
/// Whether a thread that has come so far should add its pair of RendezvousSearch.
bool isTimeForRendezvous(const StaticBoard& board, std::int64_t work, std::int64_t positions);

} // namespace quartet::sokoban::solver
