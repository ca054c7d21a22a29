#pragma once

#include "common/core/step_clock.h"

#include <cstdint>
#include <iosfwd>

namespace quartet::tuning {

/// Plays the expert against itself with each figure of its Tuning raised or lowered at random, and
/// prints the points that either way took. Every game so tells of every figure.
void tryTunings(std::ostream& out, std::uint64_t firstSeed, std::uint64_t games, Duration moveTime);

} // namespace quartet::tuning
