#pragma once

#include "common/core/action.h"

#include <deque>

namespace quartet::snake {

struct Segment {
    Cell cell;
    /// The way the head was going when it entered this cell.
    Direction heading = Direction::Right;

    bool operator==(const Segment&) const = default;
};

/// Head first.
using Body = std::deque<Segment>;

/// The direction's letter, which is a capital if the autopilot chose it.
inline Action actionFor(Direction direction, bool byAutopilot = false) {
    return {letterOf(direction, byAutopilot ? LetterCase::Upper : LetterCase::Lower)};
}

/// Throws InvalidData for an action that is no direction.
inline Direction directionOf(const Action& action) {
    const std::optional<Direction> direction = directionFromLetter(action);
    if (!direction) {
        rejectAction(action);
    }
    return *direction;
}

} // namespace quartet::snake
