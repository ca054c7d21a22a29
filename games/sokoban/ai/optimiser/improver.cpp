#include "games/sokoban/ai/optimiser/improver.h"

#include "games/sokoban/ai/optimiser/crossing.h"
#include "games/sokoban/ai/optimiser/window.h"

namespace quartet::sokoban::optimiser {
namespace {

constexpr int longestWindow = 256;

} // namespace

Improver::Improver(const Task& task, BestSolution& best, solver::ResourceLimits& limits, int number)
    : task_(task), best_(best), limits_(limits), random_(static_cast<std::uint64_t>(number)) {}

bool Improver::run() {
    try {
        best_.offer(cross(task_, {best_.get().steps}, limits_));
        for (;;) {
            const Cost before = best_.get().cost;
            if (sweep()) {
                return true;
            }
            effort_ += best_.get().cost.major < before.major ? 0 : effort_ / 2;
        }
    } catch (const solver::Interruption&) {
        return false;
    }
}

bool Improver::sweep() {
    const bool fits = solver::StaticBoard::fits(task_.board);
    const BeamSettings settings{random_.chance(0.5) ? Motion::Push : Motion::Pull,
                                effort_,
                                {.stray = random_.below(16),
                                 .distance = random_.below(4),
                                 .lag = random_.below(4),
                                 .push = task_.objective == Objective::Pushes ? 4 : 0}};
    for (int first = 0;; first += longestWindow / 2) {
        limits_.check();
        const auto [steps, cost] = best_.get();
        const bool isLast = first + longestWindow >= cost.pushes(task_.objective);
        Window window(task_, steps, first, longestWindow);
        if (!fits) {
            window.fixIdleBoxes();
            window.narrow();
        }
        if (solver::StaticBoard::fits(window.task.board)) {
            const BeamResult result = searchBeam(window.task, window.steps, settings, limits_);
            const Steps found = replaced(steps, window.stretch, result.steps);
            best_.offer(found);
            if (result.isOptimal && fits && first == 0 && isLast) {
                return true;
            }
        }
        if (isLast) {
            return false;
        }
    }
}

} // namespace quartet::sokoban::optimiser
