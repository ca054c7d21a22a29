#pragma once

#include "games/duel/ai/features.h"

#include <iosfwd>
#include <vector>

namespace quartet::tuning {

/// A position, and what the network should say of it.
struct Sample {
    duel::BySide<duel::Features> features;
    /// Blue's share of the points.
    float share = 0;
};

/// A line of text: the share, blue's features and red's.
std::ostream& operator<<(std::ostream& out, const Sample& sample);
std::istream& operator>>(std::istream& in, Sample& sample);

/// Classic, Arena or one of Botzone's shapes, by turns.
duel::Game gameFor(std::uint64_t seed);

/// Lets the expert play itself, at so many nodes a turn.
std::vector<Sample> selfPlay(std::uint64_t seed, std::int64_t nodes);

} // namespace quartet::tuning
