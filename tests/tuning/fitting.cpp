#include "tests/tuning/fitting.h"

#include "common/core/random.h"

#include <cmath>
#include <iostream>

namespace quartet::tuning {

using namespace duel;

namespace {

using Input = Network::Input;
using Layer = Network::Layer;

constexpr std::size_t batchSize = 256;
constexpr float firstRate = 0.006F;

/// Calls `act` with each weight of the first network, and the same one of each of the others.
template <typename Act, typename... Networks>
void forEachWeight(const Act& act, Networks&... networks) {
    for (std::size_t unit = 0; unit < Network::width; ++unit) {
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
            act(networks.sumWeights[feature][unit]...);
            act(networks.leadWeights[feature][unit]...);
        }
        act(networks.biases[unit]...);
        act(networks.outputWeights[unit]...);
    }
}

/// Descent is quicker on inputs that are centred and alike in spread.
class Scaling {
public:
    explicit Scaling(std::span<const Sample> samples) {
        const auto count = static_cast<double>(samples.size());
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
            double roots = 0;
            double squares = 0;
            for (const Sample& sample : samples) {
                roots += std::sqrt(sample.features.blue.counts[feature]);
                squares += sample.features.blue.counts[feature];
            }
            const double variance = squares / count - std::pow(roots / count, 2);
            meanSums_[feature] = static_cast<float>(2 * roots / count);
            factors_[feature] = static_cast<float>(1 / std::sqrt(variance + 1e-4));
        }
    }

    Input inputOf(const Sample& sample) const {
        Input input = Input::of(sample.features);
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
            input.sums[feature] = (input.sums[feature] - meanSums_[feature]) * factors_[feature];
            input.leads[feature] *= factors_[feature];
        }
        return input;
    }

    /// The network that says of plain inputs what this one says of scaled ones.
    Network foldedInto(Network network) const {
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
            for (std::size_t unit = 0; unit < Network::width; ++unit) {
                network.sumWeights[feature][unit] *= factors_[feature];
                network.leadWeights[feature][unit] *= factors_[feature];
                network.biases[unit] -= network.sumWeights[feature][unit] * meanSums_[feature];
            }
        }
        return network;
    }

private:
    Network::Amounts meanSums_{};
    Network::Amounts factors_{};
};

float shareOf(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

void addGradient(Network& gradient, const Network& network, const Input& input, float share) {
    const BySide<Layer> views = network.hidden(input);
    const float error = shareOf(network.logOdds(views)) - share;
    Layer bySum{};
    Layer byLead{};
    for (std::size_t unit = 0; unit < Network::width; ++unit) {
        const float pull = error * network.outputWeights[unit];
        const float blue = views.blue[unit] > 0 ? pull : 0;
        const float red = views.red[unit] > 0 ? pull : 0;
        bySum[unit] = blue - red;
        byLead[unit] = blue + red;
        gradient.biases[unit] += bySum[unit];
        gradient.outputWeights[unit] += error * (views.blue[unit] - views.red[unit]);
    }
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        for (std::size_t unit = 0; unit < Network::width; ++unit) {
            gradient.sumWeights[feature][unit] += input.sums[feature] * bySum[unit];
            gradient.leadWeights[feature][unit] += input.leads[feature] * byLead[unit];
        }
    }
}

void writeLayer(std::ostream& out, const Layer& layer) {
    out << "row({";
    for (std::size_t unit = 0; unit < layer.size(); ++unit) {
        out << (unit == 0 ? "" : ", ") << std::lround(1000 * layer[unit]);
    }
    out << "}),\n";
}

} // namespace

Network fit(std::span<const Sample> samples, int passes) {
    const Scaling scaling(samples);
    Random random(1);
    Network network{};
    forEachWeight([&](float& weight) { weight = static_cast<float>(random.between(-0.1, 0.1)); },
                  network);
    // Adam's running means of the gradient and of its square.
    Network momentum{};
    Network power{};
    const std::size_t batches = samples.size() * static_cast<std::size_t>(passes) / batchSize;
    for (std::size_t batch = 0; batch < batches; ++batch) {
        Network gradient{};
        for (std::size_t count = 0; count < batchSize; ++count) {
            const Sample& sample = samples[random.next() % samples.size()];
            addGradient(gradient, network, scaling.inputOf(sample), sample.share);
        }
        const float rate =
            firstRate * (1 - static_cast<float>(batch) / static_cast<float>(batches));
        forEachWeight(
            [rate](float& weight, float slope, float& mean, float& square) {
                mean += 0.1F * (slope - mean);
                square += 0.01F * (slope * slope - square);
                weight -= rate * mean / (std::sqrt(square) + 0.01F);
            },
            network, gradient, momentum, power);
    }
    return scaling.foldedInto(network);
}

double meanSquaredError(const Network& network, std::span<const Sample> samples) {
    double sum = 0;
    for (const Sample& sample : samples) {
        const float logOdds = network.logOdds(network.hidden(Input::of(sample.features)));
        sum += std::pow(shareOf(logOdds) - sample.share, 2);
    }
    return sum / static_cast<double>(samples.size());
}

void writeSource(std::ostream& out, const Network& network) {
    out << "// Written by `tune_duel fit`; docs/dev/duel-bots.md tells how.\n"
           "#include \"games/duel/ai/network.h\"\n\n"
           "namespace quartet::duel {\n\n"
           "const Network& trainedNetwork() {\n"
           "constexpr auto row = Network::thousandths;\n"
           "static constexpr Network network{\n";
    for (const Network::Weights& weights : {network.sumWeights, network.leadWeights}) {
        out << "{{\n";
        for (const Layer& layer : weights) {
            writeLayer(out, layer);
        }
        out << "}},\n";
    }
    writeLayer(out, network.biases);
    writeLayer(out, network.outputWeights);
    out << "};\nreturn network;\n}\n\n} // namespace quartet::duel\n";
}

} // namespace quartet::tuning
