#include "games/sokoban/ai/solver/solver.h"

#include "games/sokoban/ai/solver/macro_move_expander.h"
#include "games/sokoban/ai/solver/macro_move_tidier.h"
#include "games/sokoban/ai/solver/portfolio.h"

#include <thread>

namespace quartet::sokoban {
namespace {

using namespace solver;

/// With memory for fewer than this, starting afresh is of no use.
constexpr std::int64_t fewPositions = 10'000;
constexpr std::int64_t muchMemory = 32 << 20;
constexpr std::int64_t tidyingWorkPerMacroMove = 200'000;

/// Giving back hundreds of megabytes takes longer than a cancelled caller should wait.
void discardInBackground(std::unique_ptr<Portfolio> portfolio) {
    std::thread([doomed = std::move(portfolio)]() mutable { doomed.reset(); }).detach();
}

/// A search that has filled the memory is rarely close, so others start afresh in its place.
Portfolio::Outcome search(const std::shared_ptr<const SearchProblem>& problem,
                          const SolverOptions& options,
                          ResourceLimits::Clock::time_point deadline) {
    std::int64_t positions = 0;
    for (int round = 0;; ++round) {
        auto portfolio = std::make_unique<Portfolio>(problem, options, deadline, round);
        Portfolio::Outcome outcome = portfolio->run();
        positions += outcome.positions;
        if (outcome.obstacle != Obstacle::Memory || outcome.positions < fewPositions ||
            options.optimal) {
            if (portfolio->memoryInUse() > muchMemory) {
                discardInBackground(std::move(portfolio));
            }
            outcome.positions = positions;
            return outcome;
        }
    }
}

} // namespace

SolverResult solve(const Board& board, const SolverOptions& options) {
    const auto deadline = ResourceLimits::Clock::now() + options.timeLimit;
    if (!StaticBoard::fits(board)) {
        return {.obstacle = Obstacle::BoardSize};
    }
    const auto problem = std::make_shared<const SearchProblem>(board, options.finish);
    Portfolio::Outcome outcome = search(problem, options, deadline);
    SolverResult result{outcome.verdict, outcome.obstacle, {}, 0, outcome.positions};
    if (outcome.verdict != Verdict::Solved) {
        return result;
    }
    const SearchDirection& direction = problem->direction(Motion::Push);
    const std::int64_t work =
        tidyingWorkPerMacroMove * outcome.macroMoves.count() + outcome.work / 4;
    MacroMoveExpander expander(direction);
    for (const MacroMove& macroMove : tidyMacroMoves(direction, std::move(outcome.macroMoves), work,
                                                     {options.stop, deadline, 0})) {
        expander.play(macroMove);
    }
    // Searches meet by key alone, and two positions may share one, however rarely.
    if (direction.countOnTargets(expander.position().boxes) < direction.targets.count()) {
        return {.positions = outcome.positions};
    }
    result.moves = expander.moves();
    result.pushes = expander.pushes();
    return result;
}

} // namespace quartet::sokoban
