#include "games/sokoban/ai/solver/portfolio.h"

#include "games/sokoban/ai/solver/thread_count.h"

#include <thread>

namespace quartet::sokoban::solver {
namespace {

/// Its queues would crowd the other searches out of less.
constexpr std::size_t leastMemoryForRendezvous = std::size_t{64} << 20U;
constexpr int directions = 2;

int threadCountFor(const SolverOptions& options) {
    const int count = affordableThreads(options.threads, options.memoryLimit);
    return options.optimal ? std::min(count, directions) : count;
}

} // namespace

Portfolio::Portfolio(std::shared_ptr<const SearchProblem> problem, const SolverOptions& options,
                     ResourceLimits::Clock::time_point deadline, int round)
    : problem_(std::move(problem)), isOptimal_(options.optimal), progress_(options.progress),
      round_(round), limits_(options.stop, deadline, options.memoryLimit),
      transpositions_(*problem_, limits_) {
    for (int count = threadCountFor(options); count > 0; --count) {
        workers_.emplace_back(*problem_, transpositions_, limits_);
    }
}

/// The threads deal the searches out among themselves, like cards.
void Portfolio::addSearch(Worker& worker, int number) {
    const int index = number + worker.searchCount() * static_cast<int>(workers_.size());
    if (!isOptimal_) {
        if (!worker.hasRendezvous() && limits_.memoryLeft() >= leastMemoryForRendezvous &&
            isTimeForRendezvous(problem_->board(), worker.work(), worker.positions())) {
            worker.addRendezvous(configAt(index, round_).tuning.seed);
        }
        if (worker.work() >= workBeforeSearch(problem_->board(), worker.searchCount())) {
            worker.add(configAt(index, round_));
        }
    } else if (index < directions) {
        worker.addOptimal(index == 0 ? Motion::Push : Motion::Pull);
    }
}

void Portfolio::work(Worker& worker, int number) {
    try {
        const IncrementalSearch* finished = nullptr;
        while (finished == nullptr) {
            limits_.check();
            addSearch(worker, number);
            finished = worker.takeTurn();
            if (progress_ != nullptr) {
                worker.report(*progress_);
            }
        }
        if (limits_.settle()) {
            meeting_ = finished->meeting();
            outcome_.verdict = meeting_ ? Verdict::Solved : Verdict::Unsolvable;
        }
    } catch (const Interruption& interruption) {
        if (limits_.settle()) {
            outcome_.obstacle = interruption.obstacle;
        }
    } catch (const std::bad_alloc&) {
        if (limits_.settle()) {
            outcome_.obstacle = Obstacle::Memory;
        }
    }
}

Portfolio::Outcome Portfolio::run() {
    try {
        transpositions_.insertRoots();
    } catch (const Interruption& interruption) {
        return {.obstacle = interruption.obstacle};
    }
    {
        std::vector<std::jthread> threads;
        for (std::size_t number = 1; number < workers_.size(); ++number) {
            threads.emplace_back(
                [this, number] { work(workers_[number], static_cast<int>(number)); });
        }
        work(workers_.front(), 0);
    }
    for (const Worker& worker : workers_) {
        outcome_.positions += worker.positions();
        outcome_.work = std::max(outcome_.work, worker.work());
    }
    if (meeting_) {
        outcome_.macroMoves = transpositions_.macroMovesThrough(*meeting_);
    }
    return outcome_;
}

} // namespace quartet::sokoban::solver
