#pragma once

#include "common/core/grid.h"

#include <deque>

namespace quartet::snake {

/// Holds turns that come faster than a snake steps, so that a quick U-turn loses neither half.
class TurnQueue {
public:
    static constexpr std::size_t capacity = 3;

    /// Ignores a direction that would be no turn, or a reversal, by the time it is taken.
    void push(Direction turn, Direction heading) {
        const Direction before = turns_.empty() ? heading : turns_.back();
        if (turns_.size() < capacity && turn != before && turn != opposite(before)) {
            turns_.push_back(turn);
        }
    }

    /// For a snake that may have been stopped, `facing` another way than it came.
    void push(Direction turn, Direction facing, Direction came) {
        if (!turns_.empty()) {
            push(turn, facing);
        } else if (turn != facing && turn != opposite(came)) {
            turns_.push_back(turn);
        }
    }

    /// The direction for the next step.
    Direction take(Direction heading) {
        if (turns_.empty()) {
            return heading;
        }
        const Direction turn = turns_.front();
        turns_.pop_front();
        return turn;
    }

    void clear() { turns_.clear(); }

private:
    std::deque<Direction> turns_;
};

} // namespace quartet::snake
