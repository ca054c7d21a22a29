#pragma once

#include "games/duel/ai/network.h"
#include "tests/tuning/samples.h"

namespace quartet::tuning {

/// Trains a new network by gradient descent on the cross-entropy, in so many passes.
duel::Network fit(std::span<const Sample> samples, int passes);

/// Of blue's share of the points.
double meanSquaredError(const duel::Network& network, std::span<const Sample> samples);

/// As the text of games/duel/ai/trained_network.cpp.
void writeSource(std::ostream& out, const duel::Network& network);

} // namespace quartet::tuning
