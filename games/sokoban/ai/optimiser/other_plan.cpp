#include "games/sokoban/ai/optimiser/other_plan.h"

#include "games/sokoban/ai/solver/resource_limits.h"
#include "games/sokoban/rules/routes.h"

namespace quartet::sokoban::optimiser {

std::optional<Steps> findOtherPlan(const Task& task, Orientation orientation,
                                   SolverOptions options) {
    if (task.finish) {
        options.finish = orientation.apply(*task.finish, task.board.size);
    }
    const SolverResult result = solve(orientation.apply(task.board), options);
    if (result.obstacle == Obstacle::Memory) {
        throw solver::Interruption(Obstacle::Memory);
    }
    if (result.verdict != Verdict::Solved) {
        return std::nullopt;
    }
    Line line(task.board);
    for (const Direction step : result.moves) {
        line.walk({orientation.inverse().apply(step)});
    }
    Steps steps = line.path();
    if (task.finish && !task.isDoneBy(line)) {
        append(steps, walkTo(line, *task.finish).value_or(Steps{}));
    }
    return steps;
}

} // namespace quartet::sokoban::optimiser
