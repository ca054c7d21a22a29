#include "games/sokoban/ai/optimiser/schedule.h"

#include <algorithm>

namespace quartet::sokoban::optimiser {
namespace {

using namespace std::chrono_literals;

/// An attempt that gains is charged only this share of its time.
constexpr int rebate = 4;
/// Replanning waits this long for each push, since a long solution has easier gains to offer.
constexpr auto replanDelay = 500us;
/// Another plan mostly takes luck, so the effort on each grows slowly.
constexpr int replansPerDoubling = 8;
constexpr std::int64_t highestEffort = std::int64_t{1} << 32U;

} // namespace

Schedule::Schedule(int pushes)
    : methods_{{.kind = Method::Kind::Sweep, .length = 400},
               {.kind = Method::Kind::FixedSweep, .length = 70},
               {.kind = Method::Kind::FixedSweep, .length = 30},
               {.kind = Method::Kind::Replan, .length = 400, .charged = pushes * replanDelay}} {}

void Schedule::record(Outcome outcome, std::chrono::nanoseconds time, int pushes) {
    Method& method = methods_.front();
    method.charged += outcome == Outcome::Gain ? time / rebate : time;
    bool isSpent = false;
    switch (outcome) {
    case Outcome::Gain:
        break;
    case Outcome::NoGain:
        if (method.mayGrow && method.effort < highestEffort) {
            method.effort +=
                method.effort / (method.kind == Method::Kind::Replan ? replansPerDoubling : 1);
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
    std::ranges::sort(methods_, {}, &Method::charged);
}

} // namespace quartet::sokoban::optimiser
