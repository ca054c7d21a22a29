#pragma once

#include "common/core/step_clock.h"

#include <QTimer>
#include <QWidget>

namespace quartet {

/// Repaints a widget for a limited time, and then runs no timer.
class TimedAnimation {
public:
    TimedAnimation(QWidget& widget, Clock clock);

    /// Runs for `length` from now on, carrying on from where it last stopped.
    void run(Duration length);
    void stop() { timer_.stop(); }

    /// How long it has run in all.
    double seconds() const { return toSeconds(elapsed_); }

private:
    void tick();

    QWidget& widget_;
    Clock clock_;
    QTimer timer_;
    Duration lastTick_{};
    Duration elapsed_{};
    Duration end_{};
};

} // namespace quartet
