#include "games/duel/ai/evaluation.h"

#include "games/duel/ai/network.h"

#include <algorithm>
#include <cmath>

namespace quartet::duel {
namespace {

constexpr int crampedBelow = 12;
/// An estimate is never taken for a certainty.
constexpr float surest = 0.99F;

} // namespace

Estimate evaluate(const Position& position, Side side) {
    const Network& network = trainedNetwork();
    const BySide<Features> features = featuresOf(position);
    const float logOdds = network.logOdds(network.hidden(Network::Input::of(features)));
    // Shaped much like the logistic curve, but quicker, and the same on every machine.
    const float bluesLead = surest * logOdds / std::sqrt(3 + logOdds * logOdds);
    const int room = std::min(features.blue[Feature::CoreCells], features.red[Feature::CoreCells]);
    return {side == Side::Blue ? bluesLead : -bluesLead, room < crampedBelow};
}

} // namespace quartet::duel
