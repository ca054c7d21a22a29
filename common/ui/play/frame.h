#pragma once

#include "common/core/step_clock.h"

namespace quartet {

enum class Phase { Ready, Countdown, Playing, Paused, Over, Replay };

/// How a game moves on.
struct Pace {
    enum class Driver { Time, Moves };

    Driver driver = Driver::Time;
    /// The time between steps or, for a game driven by moves, the time to show one.
    Duration step{};
    /// Counts 3-2-1 before the first step too, for a second player who has pressed nothing yet.
    bool countsIn = false;
};

/// The moment that a view is to draw.
struct Frame {
    Phase phase = Phase::Ready;
    /// How far the last step has been shown: 0 is the state before it, 1 the state after it.
    double fraction = 1;
    /// For effects that outlast a step, such as the end of the game.
    Duration sinceStep = std::chrono::hours(1);
    /// Runs from 3 to 0 during the countdown.
    double countdown = 0;
    /// The player wants no shake, flash, burst or ambient sway: only what play needs may move.
    bool reducedMotion = false;
};

} // namespace quartet
