#include "games/sokoban/ai/optimiser/short_walks.h"

#include "games/sokoban/rules/routes.h"

#include <algorithm>
#include <cstdlib>

namespace quartet::sokoban::optimiser {

Steps withShortestWalks(const Board& board, const Steps& steps,
                        const solver::ResourceLimits& limits) {
    // The line stays at the last push, while `walk` takes the keeper on from there.
    Line line(board);
    Steps walk;
    Cell keeper = board.keeper;
    const auto catchUp = [&] {
        const int asTheCrowFlies =
            std::abs(keeper.x - line.keeper().x) + std::abs(keeper.y - line.keeper().y);
        if (std::ssize(walk) > asTheCrowFlies && limits.obstacle() == Obstacle::None) {
            walk =
                std::ranges::min(walk, walkTo(line, keeper).value_or(walk), {}, std::ranges::size);
        }
        for (const Direction step : walk) {
            line.walk({step});
        }
        walk.clear();
    };
    for (const Direction step : steps) {
        if (line.boxes().contains(keeper + step)) {
            catchUp();
            line.walk({step});
        } else {
            walk.push_back(step);
        }
        keeper = keeper + step;
    }
    catchUp();
    return line.path();
}

} // namespace quartet::sokoban::optimiser
