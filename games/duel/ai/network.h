#pragma once

#include "games/duel/ai/features.h"

namespace quartet::duel {

/// A neural network with one hidden layer, which tells who is ahead. It looks at the position once
/// from each side and takes the difference, so it favours neither.
struct Network {
    static constexpr std::size_t width = 32;
    using Layer = std::array<float, width>;
    using Weights = std::array<Layer, featureCount>;
    using Amounts = std::array<float, featureCount>;

    /// The square roots of the features, since the first few of anything matter most. With sums
    /// and differences in place of own and rival's, one product serves both sides' views.
    struct Input {
        Amounts sums;
        /// Blue's less red's.
        Amounts leads;

        static Input of(const BySide<Features>& features);
    };

    Weights sumWeights;
    Weights leadWeights;
    Layer biases;
    Layer outputWeights;

    static constexpr Layer thousandths(const std::array<int, width>& numbers) {
        Layer layer{};
        for (std::size_t unit = 0; unit < width; ++unit) {
            layer[unit] = static_cast<float>(numbers[unit]) / 1000;
        }
        return layer;
    }

    BySide<Layer> hidden(const Input& input) const;
    /// Of blue's share of the points.
    float logOdds(const BySide<Layer>& views) const;
};

/// The expert's.
const Network& trainedNetwork();

} // namespace quartet::duel
