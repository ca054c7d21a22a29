#pragma once

#include "common/core/grid.h"

namespace quartet::snake {

enum class FoodKind { Apple, Golden, Ice, Mushroom, Ghost, Berry, Mouse };

struct Food {
    Cell cell;
    FoodKind kind = FoodKind::Apple;
    /// The step on which it appeared.
    int servedAt = 0;
    /// A mouse's latest hop: which way, and on which step.
    Direction heading = Direction::Right;
    int hoppedAt = -1;
};

} // namespace quartet::snake
