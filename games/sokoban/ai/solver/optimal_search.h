#pragma once

#include "games/sokoban/ai/solver/assignment.h"
#include "games/sokoban/ai/solver/search.h"

#include <queue>

namespace quartet::sokoban::solver {

/// A* over single pushes or pulls, which finds a solution with the fewest.
class OptimalSearch final : public Search {
public:
    OptimalSearch(Workbench& bench, Registry& registry);

    void addRoot(const Problem::Root& root) override;
    bool step() override;

private:
    struct Option {
        /// The least that a solution by way of this move can take.
        std::int32_t bound = 0;
        std::int32_t depth = 0;
        std::int32_t node = 0;
        std::int16_t box = 0;
        std::int16_t side = 0;

        /// Among equals the deepest comes first, since it is nearest to the end.
        bool operator>(const Option& other) const {
            return std::tie(bound, other.depth, other.node) > std::tie(other.bound, depth, node);
        }
    };

    bool accepts(const Meeting& meeting) const override;
    void visit(Square keeper, Origin origin, int depth);

    Assignment assignment_;
    std::pmr::unsynchronized_pool_resource pool_;
    std::priority_queue<Option, std::pmr::deque<Option>, std::greater<>> options_;
};

} // namespace quartet::sokoban::solver
