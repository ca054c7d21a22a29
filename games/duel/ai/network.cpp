#include "games/duel/ai/network.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace quartet::duel {
namespace {

Network::Layer product(const Network::Weights& weights, const Network::Amounts& amounts) {
    Network::Layer sum{};
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        for (std::size_t unit = 0; unit < Network::width; ++unit) {
            sum[unit] += amounts[feature] * weights[feature][unit];
        }
    }
    return sum;
}

} // namespace

Network::Input Network::Input::of(const BySide<Features>& features) {
    Input input{};
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        // Square roots round alike on every machine.
        const float blue = std::sqrt(static_cast<float>(features.blue.counts[feature]));
        const float red = std::sqrt(static_cast<float>(features.red.counts[feature]));
        input.sums[feature] = blue + red;
        input.leads[feature] = blue - red;
    }
    return input;
}

BySide<Network::Layer> Network::hidden(const Input& input) const {
    BySide<Layer> views{product(sumWeights, input.sums), product(leadWeights, input.leads)};
    for (std::size_t unit = 0; unit < width; ++unit) {
        const float shared = views.blue[unit] + biases[unit];
        const float lead = views.red[unit];
        views.blue[unit] = std::max(shared + lead, 0.0F);
        views.red[unit] = std::max(shared - lead, 0.0F);
    }
    return views;
}

float Network::logOdds(const BySide<Layer>& views) const {
    // Several running sums, which a processor adds side by side.
    std::array<float, 4> sums{};
    for (std::size_t first = 0; first < width; first += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            const std::size_t unit = first + lane;
            sums[lane] += outputWeights[unit] * (views.blue[unit] - views.red[unit]);
        }
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

} // namespace quartet::duel
