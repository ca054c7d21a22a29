#include "games/sokoban/ai/optimiser/optimiser.h"

#include "common/core/invalid_data.h"
#include "games/sokoban/ai/optimiser/improver.h"
#include "games/sokoban/ai/solver/thread_count.h"

#include <thread>

namespace quartet::sokoban {
namespace {

using namespace optimiser;
using Clock = solver::ResourceLimits::Clock;

Cost checkedCost(const Task& task, std::span<const Direction> steps) {
    if (const std::optional<Cost> cost = task.costOf(steps)) {
        return *cost;
    }
    throw InvalidData(Phrase("Sokoban", "the moves do not solve the board"));
}

int pushesAfterWinning(const Task& level, std::span<const Direction> solution) {
    const Cost all = checkedCost(level, solution);
    const std::optional<PricedSteps> untilWon = level.price(solution);
    return untilWon ? (all - untilWon->cost).pushes(level.objective) : 0;
}

/// Runs an Improver on each thread, this one included. Returns whether one of them found a proof.
bool improve(const Task& task, BestSolution& best, const OptimiserOptions& options,
             Clock::time_point deadline) {
    std::stop_source enough;
    const std::stop_callback passOn(options.stop, [&] { enough.request_stop(); });
    const int count = solver::affordableThreads(options.threads, options.memoryLimit);
    const Allowance allowance{enough.get_token(), deadline,
                              options.memoryLimit / static_cast<std::size_t>(count)};
    std::atomic<bool> isProved = false;
    const auto work = [&](int number) {
        if (Improver(task, best, allowance, static_cast<std::uint64_t>(number)).run()) {
            isProved = true;
            enough.request_stop();
        }
    };
    {
        std::vector<std::jthread> threads;
        for (int number = 1; number < count; ++number) {
            threads.emplace_back(work, number);
        }
        work(0);
    }
    return isProved;
}

} // namespace

OptimiserResult optimise(const Board& board, std::span<const Direction> solution,
                         const OptimiserOptions& options) {
    const Clock::time_point deadline = Clock::now() + options.timeLimit;
    const Task level = Task::forLevel(board, options.objective, options.finish);
    const Cost given = checkedCost(level, solution);

    const auto length = static_cast<int>(solution.size());
    Stretch stretch = options.stretch.value_or(Stretch{0, length});
    stretch.first = std::clamp(stretch.first, 0, length);
    stretch.end = std::clamp(stretch.end, stretch.first, length);
    const Task task = options.stretch ? level.partDoneBy(solution, stretch) : level;
    const Steps steps = stepsIn(solution, stretch);
    const Cost cost = checkedCost(task, steps);

    OptimiserResult result{{solution.begin(), solution.end()}, given.pushes(options.objective)};
    BestSolution::Hooks hooks;
    hooks.onImproved = [&](const PricedSteps& found) {
        result = {replaced(solution, stretch, found.steps),
                  (given - cost + found.cost).pushes(options.objective)};
        if (options.onImproved) {
            options.onImproved(result);
        }
    };
    if (options.stretch) {
        // A short cut that wins the game would leave the moves after the stretch unplayed.
        hooks.isAllowed = [&, most = pushesAfterWinning(level, solution)](const Steps& found) {
            return pushesAfterWinning(level, replaced(solution, stretch, found)) <= most;
        };
    }
    BestSolution best(task, {steps, cost}, std::move(hooks));
    // This cuts off what follows the winning push.
    best.offer(steps);
    const bool isProved = improve(task, best, options, deadline);
    result.isOptimal = isProved && !options.stretch;
    return result;
}

} // namespace quartet::sokoban
