#pragma once

#include "games/fish/rules/sea.h"

// How a journey is recorded. Replays depend on every number of it.
namespace quartet::fish {

/// A pointer is kept inside the world, and rounded to whole units.
Input encodeControls(const Controls& controls);

/// Throws InvalidData for an input that no controls give.
Controls decodeControls(const Input& input);

} // namespace quartet::fish
