#include "games/sokoban/ai/optimiser/schedule.h"

#include <algorithm>

namespace quartet::sokoban::optimiser {
namespace {

using namespace std::chrono_literals;

/// An attempt that gains is charged only this share of its time.
constexpr int rebate = 4;
/// Replanning waits this long times the square of the pushes, since a long solution has easier
/// gains to offer, and its rivals take long to polish.
constexpr auto replanDelay = 10us;
constexpr std::int64_t highestEffort = std::int64_t{1} << 32U;

} // namespace

/// The quickest come first, for the sake of a huge level and a short time.
Schedule::Schedule(int pushes) {
    using enum Method::Kind;
    methods_ = {{.kind = FixedSweep, .length = 30},
                {.kind = FixedSweep, .length = 70},
                {.kind = Sweep, .length = 400},
                {.kind = Replan, .length = 400, .charged = replanDelay * pushes * pushes}};
}

void Schedule::record(Outcome outcome, std::chrono::nanoseconds time, int pushes) {
    Method& method = methods_.front();
    method.charged += outcome == Outcome::Gain ? time / rebate : time;
    bool isSpent = false;
    switch (outcome) {
    case Outcome::Gain:
        break;
    case Outcome::NoGain:
        if (method.mayGrow && method.effort < highestEffort) {
            // Another plan mostly takes luck, so the effort on each grows slowly.
            const bool isReplan = method.kind == Method::Kind::Replan;
            method.effort += isReplan ? method.effort / 8 : method.effort;
        }
        break;
    case Outcome::Exhausted:
        isSpent = method.length > 2 * pushes;
        method.length += method.length / 2;
        break;
    case Outcome::OutOfMemory:
        method.mayGrow = false;
        method.effort = method.effort * 2 / 3;
        isSpent = method.effort == 0;
        break;
    }
    if (isSpent) {
        methods_.erase(methods_.begin());
    }
    std::ranges::rotate(methods_, std::ranges::min_element(methods_, {}, &Method::charged));
}

} // namespace quartet::sokoban::optimiser
