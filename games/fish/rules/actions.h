#pragma once

#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// Where the pointer is, as in "412,230", or else the keys that are held: "-" for none, "u", "ur"
/// and so on. " dash" and " finish" may follow. A pointer is kept inside the world, and rounded.
/// A retry is written "retake", and stands alone.
Action actionFor(const Control& control);

/// Throws InvalidData for an action that no control gives.
Control controlOf(const Action& action);

} // namespace quartet::fish
