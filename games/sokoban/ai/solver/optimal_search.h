#pragma once

#include "games/sokoban/ai/solver/incremental_search.h"
#include "games/sokoban/ai/solver/matching_lower_bound.h"

#include <queue>

#include <tuple>

namespace quartet::sokoban::solver {

/// A* over single pushes or pulls, which finds a solution with the fewest.
class OptimalSearch final : public IncrementalSearch {
public:
    OptimalSearch(SearchContext& context, TranspositionTable& transpositions);

    void addRoot(const SearchProblem::Root& root) override;
    bool step() override;

private:
    struct QueuedMove {
        /// The least that a solution by way of this move can take.
        std::int32_t bound = 0;
        std::int32_t depth = 0;
        std::int32_t node = 0;
        std::int16_t box = 0;
        std::int16_t side = 0;

        /// Among equals the deepest comes first, since it is nearest to the end.
        bool operator>(const QueuedMove& other) const {
            return std::tie(bound, other.depth, other.node) > std::tie(other.bound, depth, node);
        }
    };

    bool accepts(const Meeting& meeting) const override;
    void visit(Square keeper, ParentLink link, int depth);

    MatchingLowerBound lowerBound_;
    std::pmr::unsynchronized_pool_resource pool_;
    std::priority_queue<QueuedMove, std::pmr::deque<QueuedMove>, std::greater<>> openList_;
};

} // namespace quartet::sokoban::solver
