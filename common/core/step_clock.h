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

/// Turns elapsed time into whole steps, whatever the frame rate.
class StepClock {
public:
    /// A longer gap between frames is a stall. Its time is dropped rather than caught up.
    static constexpr Duration longestFrame = std::chrono::milliseconds(100);

    constexpr void advance(Duration elapsed) { carried_ += std::min(elapsed, longestFrame); }
    constexpr bool isDue(Duration step) const { return carried_ >= step; }
    constexpr void take(Duration step) { carried_ -= step; }
    /// Leaves exactly one step due, so that waiting for a player builds up no burst.
    constexpr void holdAt(Duration step) { carried_ = step; }

    constexpr Duration sinceStep() const { return carried_; }

private:
    Duration carried_{};
};

} // namespace quartet
