#pragma once

#include <algorithm>
#include <chrono>
#include <functional>

namespace quartet {

using Duration = std::chrono::microseconds;

/// Tells the time since some fixed moment. Tests supply one that they wind themselves.
using Clock = std::function<Duration()>;

inline Duration steadyTime() {
    return std::chrono::duration_cast<Duration>(
        std::chrono::steady_clock::now().time_since_epoch());
}

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

/// Turns elapsed time into whole steps of a fixed length, whatever the frame rate.
class StepClock {
public:
    /// A longer gap between frames is a stall. Its time is dropped rather than caught up.
    static constexpr Duration longestFrame = std::chrono::milliseconds(100);

    explicit constexpr StepClock(Duration step) : step_(step) {}

    /// Returns how many steps have become due.
    constexpr int advance(Duration elapsed) {
        carried_ += std::min(elapsed, longestFrame);
        const auto steps = static_cast<int>(carried_ / step_);
        carried_ %= step_;
        return steps;
    }

    constexpr Duration sinceStep() const { return carried_; }

private:
    Duration step_;
    Duration carried_{};
};

} // namespace quartet
