#include "app/desktop/shell/timed_animation.h"

namespace quartet {

TimedAnimation::TimedAnimation(QWidget& widget, Clock clock)
    : widget_(widget), clock_(std::move(clock)), timer_(&widget) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    timer_.callOnTimeout([this] { tick(); });
}

void TimedAnimation::run(Duration length) {
    end_ = elapsed_ + length;
    lastTick_ = clock_();
    timer_.start();
}

void TimedAnimation::tick() {
    const Duration now = clock_();
    elapsed_ = std::min(end_, elapsed_ + now - std::exchange(lastTick_, now));
    if (elapsed_ == end_) {
        stop();
    }
    widget_.update();
}

} // namespace quartet
