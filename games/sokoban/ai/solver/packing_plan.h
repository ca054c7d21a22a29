#pragma once

#include "games/sokoban/ai/solver/search_problem.h"

namespace quartet::sokoban::solver {

/// The order in which to fill the targets: the squares that hold boxes at the end of each stage.
/// The first stage is empty and the last is the targets. A stage either brings in new boxes, in any
/// order, or moves one that was parked.
using PackingPlan = SignedVector<Squares>;

/// Where a plan takes the boxes to come from.
enum class Supply {
    /// One from each origin.
    Exact,
    /// Any number from any origin.
    Endless,
    /// All from the part of the board in which the most can gather without crossing a target.
    LargestBasin,
    /// All from the largest of the other parts.
    SecondBasin
};

struct PlanStyle {
    Supply supply = Supply::Exact;
    /// A box is clear of the targets once it can reach this percentage of its possible origins.
    int freedom = 50;
    /// Other than 0, it breaks ties at random, and takes boxes off one by one.
    std::uint64_t seed = 0;
};

/// Works backward from the finished board, on which each box vanishes as soon as it can be taken to
/// an origin. When none can, it searches for boxes to park.
PackingPlan planPacking(const SearchProblem& problem, Motion motion, const PlanStyle& style,
                        const ResourceLimits& limits);

} // namespace quartet::sokoban::solver
