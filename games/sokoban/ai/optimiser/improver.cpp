#include "games/sokoban/ai/optimiser/improver.h"

#include "games/sokoban/ai/optimiser/crossing.h"
#include "games/sokoban/ai/optimiser/other_plan.h"
#include "games/sokoban/ai/optimiser/short_walks.h"
#include "games/sokoban/ai/optimiser/window.h"

namespace quartet::sokoban::optimiser {
namespace {

using namespace std::chrono_literals;
using Clock = solver::ResourceLimits::Clock;

/// Where pushes count first, a guide takes each for so many moves.
constexpr int pushWeight = 12;
/// A plan that takes more is not worth the wait, and the solver would free it on another thread.
constexpr std::size_t mostSolverMemory = std::size_t{32} << 20U;
constexpr auto leastSolverTime = 5ms;
constexpr std::int64_t leastPolishingEffort = 20;

/// False if the memory runs out. Any other limit ends the thread's work, so that is passed on.
template <typename Work>
bool fitsInMemory(Work work) {
    try {
        work();
        return true;
    } catch (const solver::Interruption& interruption) {
        if (interruption.obstacle != Obstacle::Memory) {
            throw;
        }
        return false;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

} // namespace

Improver::Improver(const Task& task, BestSolution& best, const Allowance& allowance,
                   std::uint64_t seed)
    : task_(task), best_(best), allowance_(allowance),
      limits_(allowance.stop, allowance.deadline, allowance.memory), random_(seed),
      boardFits_(solver::StaticBoard::fits(task.board)) {}

bool Improver::run() {
    const auto pushes = [this] { return best_.cost().pushes(task_.objective); };
    try {
        trim();
        for (Schedule schedule(pushes()); !schedule.isOver() && !isFinished_;) {
            limits_.check();
            const Clock::time_point start = Clock::now();
            const Outcome outcome = attempt(schedule.current());
            schedule.record(outcome, Clock::now() - start, pushes());
        }
    } catch (const solver::Interruption&) {
        return false;
    }
    return isProved_;
}

/// Drops the loops and detours of a rambling solution, which takes no search.
void Improver::trim() {
    fitsInMemory([this] { best_.offer(cross(task_, {best_.get().steps}, limits_)); });
    best_.offer(withShortestWalks(task_.board, best_.get().steps, limits_));
}

Outcome Improver::attempt(const Method& method) {
    const Cost before = best_.cost();
    bool isExhausted = !boardFits_;
    const bool hasFitted = fitsInMemory([&] {
        if (method.kind != Method::Kind::Replan) {
            isExhausted = sweep(best_, method);
        } else if (boardFits_) {
            replan(method);
        }
    });
    if (!hasFitted) {
        return Outcome::OutOfMemory;
    }
    if (best_.cost().major < before.major) {
        return Outcome::Gain;
    }
    return isExhausted ? Outcome::Exhausted : Outcome::NoGain;
}

/// The windows overlap by half. Their length varies, so that no seam stays where it is, and so does
/// the first to be searched, so that threads work in different places.
bool Improver::sweep(BestSolution& solution, const Method& method) {
    const int stride = method.length / 3 + random_.below(method.length / 3);
    const int count = std::max(1, (solution.cost().pushes(task_.objective) - 1) / stride);
    const int start = random_.below(count);
    bool isExact = true;
    for (int index = 0; index < count; ++index) {
        limits_.check();
        const int first = (start + index) % count * stride;
        isExact = searchWindow(solution, method, first, 2 * stride) && isExact;
    }
    return isExact;
}

/// Returns whether more effort would be of no use.
bool Improver::searchWindow(BestSolution& solution, const Method& method, int first, int length) {
    const Steps steps = solution.get().steps;
    Window window(task_, steps, first, length);
    const bool isWhole = window.steps == steps && method.kind == Method::Kind::Sweep && boardFits_;
    if (method.kind == Method::Kind::FixedSweep || !boardFits_) {
        window.fixIdleBoxes();
    }
    if (!boardFits_ && !window.narrowToFit()) {
        return true;
    }
    const BeamResult result =
        searchBeam(window.task, window.steps, chooseSettings(method.effort), limits_);
    const Steps found = replaced(steps, window.stretch, result.steps);
    const Steps meanwhile = solution.get().steps;
    solution.offer(found);
    if (isWhole && result.isOptimal) {
        isFinished_ = true;
        isProved_ = best_.offer(found);
    } else if (meanwhile != steps) {
        // Another thread has been at work, and the gains of both may well fit together.
        solution.offer(cross(task_, {found, meanwhile}, limits_));
    }
    return result.isOptimal;
}

/// No one taste suits all levels, and a new one finds what the last has missed.
BeamSettings Improver::chooseSettings(std::int64_t effort) {
    const int push = task_.objective == Objective::Pushes ? pushWeight : 0;
    return {.motion = random_.chance(0.5) ? Motion::Push : Motion::Pull,
            .effort = effort,
            .taste = {.stray = 24 << random_.below(5),
                      .distance = random_.below(3),
                      .lag = random_.below(4 + push),
                      .keeper = 1 + random_.below(2),
                      .push = push}};
}

/// Searches keep to the plan that they are given, so this has the solver redo all or much of it.
void Improver::replan(const Method& method) {
    const auto [steps, cost] = best_.get();
    const int pushes = cost.pushes(task_.objective);
    const int length = std::min(pushes, pushes / 3 + random_.below(pushes + 1));
    const Window window(task_, steps, random_.below(pushes - length + 1), length);

    const Clock::duration time = std::min<Clock::duration>(leastSolverTime + method.charged / 4,
                                                           allowance_.deadline - Clock::now());
    const std::optional<Steps> plan =
        findOtherPlan(window.task, Orientation::fromNumber(random_.below(Orientation::count)),
                      {.timeLimit = std::chrono::ceil<std::chrono::milliseconds>(time),
                       .memoryLimit = std::min(allowance_.memory, mostSolverMemory),
                       .threads = 1,
                       .stop = allowance_.stop});
    if (!plan) {
        return;
    }
    if (const auto priced = task_.price(replaced(steps, window.stretch, *plan))) {
        BestSolution rival(task_, *priced);
        polish(rival, method);
        best_.offer(cross(task_, {rival.get().steps, best_.get().steps}, limits_));
    }
}

/// Goes on at each effort for as long as the rival is catching up fast.
void Improver::polish(BestSolution& rival, const Method& method) {
    Method polishing{.length = method.length, .effort = leastPolishingEffort};
    while (polishing.effort <= 2 * method.effort && !isFinished_) {
        const int before = rival.cost().major;
        sweep(rival, polishing);
        best_.offer(rival.get().steps);
        const int after = rival.cost().major;
        if (4 * (before - after) <= std::max(0, after - best_.cost().major)) {
            polishing.effort *= 2;
        }
    }
}

} // namespace quartet::sokoban::optimiser
