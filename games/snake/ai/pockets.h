#pragma once

#include "games/snake/ai/lanes.h"

namespace quartet::snake {

/// How long the next apple will be out of reach, on average. A pocket is a group of empty squares
/// that the body cuts off from the head, and it opens when the tail passes its junction. The result
/// is 0 exactly if there are no pockets. For a body on the lanes.
float expectedWait(const Lanes& lanes, const Path& body);

} // namespace quartet::snake
