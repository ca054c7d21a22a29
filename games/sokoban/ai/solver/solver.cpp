#include "games/sokoban/ai/solver/solver.h"

#include "games/sokoban/ai/solver/attempt.h"
#include "games/sokoban/ai/solver/tidy.h"
#include "games/sokoban/ai/solver/walkthrough.h"

#include <thread>

namespace quartet::sokoban {
namespace {

using namespace solver;

/// With memory for fewer than this, starting afresh is of no use.
constexpr std::int64_t fewPositions = 10'000;
constexpr std::int64_t muchMemory = 32 << 20;
constexpr std::int64_t tidyingWorkPerHaul = 200'000;

/// Giving back hundreds of megabytes takes longer than a cancelled caller should wait.
void discardInBackground(std::unique_ptr<Attempt> attempt) {
    std::thread([doomed = std::move(attempt)]() mutable { doomed.reset(); }).detach();
}

/// A search that has filled the memory is rarely close, so others start afresh in its place.
Attempt::Outcome search(const std::shared_ptr<const Problem>& problem, const SolverOptions& options,
                        Budget::Clock::time_point deadline) {
    std::int64_t positions = 0;
    for (int round = 0;; ++round) {
        auto attempt = std::make_unique<Attempt>(problem, options, deadline, round);
        Attempt::Outcome outcome = attempt->run();
        positions += outcome.positions;
        if (outcome.obstacle != Obstacle::Memory || outcome.positions < fewPositions ||
            options.optimal) {
            if (attempt->memoryInUse() > muchMemory) {
                discardInBackground(std::move(attempt));
            }
            outcome.positions = positions;
            return outcome;
        }
    }
}

} // namespace

SolverResult solve(const Board& board, const SolverOptions& options) {
    const auto deadline = Budget::Clock::now() + options.timeLimit;
    if (!Maze::fits(board)) {
        return {.obstacle = Obstacle::BoardSize};
    }
    const auto problem = std::make_shared<const Problem>(board);
    Attempt::Outcome outcome = search(problem, options, deadline);
    SolverResult result{outcome.verdict, outcome.obstacle, {}, 0, outcome.positions};
    if (outcome.verdict != Verdict::Solved) {
        return result;
    }
    const Course& course = problem->course(Motion::Push);
    const std::int64_t work = tidyingWorkPerHaul * outcome.hauls.count() + outcome.work / 4;
    Walkthrough walkthrough(course);
    for (const Haul& haul :
         tidied(course, std::move(outcome.hauls), work, {options.stop, deadline, 0})) {
        walkthrough.play(haul);
    }
    // Searches meet by key alone, and two positions may share one, however rarely.
    if (course.countOnTargets(walkthrough.position().boxes) < course.targets.count()) {
        return {.positions = outcome.positions};
    }
    result.moves = walkthrough.moves();
    result.pushes = walkthrough.pushes();
    return result;
}

} // namespace quartet::sokoban
