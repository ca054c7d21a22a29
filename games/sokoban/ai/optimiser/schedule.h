#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace quartet::sokoban::optimiser {

/// One way to look for a better solution, and how hard it tries by now.
struct Method {
    enum class Kind {
        /// Searches window after window of the solution.
        Sweep,
        /// The same, with the boxes that are idle in a window as walls.
        FixedSweep,
        /// Asks the solver for another plan, and polishes that.
        Replan
    };

    Kind kind = Kind::Sweep;
    /// About how many pushes a window has.
    int length = 0;
    /// How many positions a search expands for each push of its window.
    std::int64_t effort = 40;
    /// False once the memory has run out.
    bool mayGrow = true;
    /// The time that counts against it.
    std::chrono::nanoseconds charged{};
};

enum class Outcome {
    Gain,
    NoGain,
    /// No more effort would have found anything in these windows.
    Exhausted,
    OutOfMemory
};

/// Shares one thread's time among the methods, in favour of those that have been paying, and makes
/// each try harder when it stops.
class Schedule {
public:
    explicit Schedule(int pushes);

    /// Whether nothing is left to try.
    bool isOver() const { return methods_.empty(); }
    const Method& current() const { return methods_.front(); }
    /// Notes how the current method fared with a solution of so many pushes, and picks the next.
    void record(Outcome outcome, std::chrono::nanoseconds time, int pushes);

private:
    /// The current one is first.
    std::vector<Method> methods_;
};

} // namespace quartet::sokoban::optimiser
