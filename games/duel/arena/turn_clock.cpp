#include "games/duel/arena/turn_clock.h"

namespace quartet::duel {

using namespace std::chrono_literals;

TurnClock::TurnClock(processTree::Meter meter) : meter_(std::move(meter)) {
    clock_.start();
}

void TurnClock::startNextTurn() {
    usedBefore_ = meter_ ? meter_().processorTime : 0ms;
    lastLook_.reset();
    spent_ = {};
    clock_.start();
}

void TurnClock::look() {
    const std::chrono::milliseconds now = elapsed();
    if (now < tick) {
        return;
    }
    const processTree::Usage usage = meter_ ? meter_() : processTree::Usage{};
    spent_.processor = std::max(spent_.processor, usage.processorTime - usedBefore_);
    if (!usage.isBusy) {
        // A long gap means that Quartet itself stood still, and tells nothing of the program.
        spent_.idle += std::min(now - lastLook_.value_or(0ms), 2 * tick);
    }
    lastLook_ = now;
}

std::chrono::milliseconds TurnClock::shown() const {
    return meter_ && lastLook_ ? spent_.processor : elapsed();
}

} // namespace quartet::duel
