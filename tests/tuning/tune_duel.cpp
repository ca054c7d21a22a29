// Trains and tunes Duel's expert. docs/dev/duel-bots.md describes the method.
#include "common/core/parse_number.h"
#include "tests/tuning/fitting.h"
#include "tests/tuning/trials.h"

#include <algorithm>
#include <iostream>
#include <iterator>

using namespace quartet;
using namespace quartet::tuning;

namespace {

constexpr std::string_view usage = "Usage: tune_duel play FIRST_SEED GAMES NODES > SAMPLES\n"
                                   "       tune_duel fit PASSES < SAMPLES > trained_network.cpp\n"
                                   "       tune_duel try FIRST_SEED GAMES MOVE_MS\n";

void play(std::uint64_t firstSeed, std::uint64_t games, std::int64_t nodes) {
    for (std::uint64_t seed = firstSeed; seed < firstSeed + games; ++seed) {
        for (const Sample& sample : selfPlay(seed, nodes)) {
            std::cout << sample;
        }
    }
}

int fitInput(int passes) {
    const std::vector<Sample> samples(std::istream_iterator<Sample>(std::cin), {});
    // The last games are held out.
    const std::size_t heldOut = samples.size() / 20;
    if (heldOut == 0 || !std::cin.eof()) {
        std::cerr << "tune_duel: the input is too short, or is not what `play` prints\n";
        return 2;
    }
    const duel::Network network = fit(std::span(samples).first(samples.size() - heldOut), passes);
    const auto unseen = std::span(samples).last(heldOut);
    std::cerr << "Mean squared error on " << heldOut
              << " held-out samples: " << meanSquaredError(duel::trainedNetwork(), unseen)
              << " before, " << meanSquaredError(network, unseen) << " now\n";
    writeSource(std::cout, network);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const std::string_view command = argc > 1 ? argv[1] : "";
    std::vector<std::uint32_t> numbers;
    for (int index = 2; index < argc; ++index) {
        numbers.push_back(parseNumber<std::uint32_t>(argv[index]).value_or(0));
    }
    const bool arePositive = std::ranges::count(numbers, 0U) == 0;
    if (arePositive && command == "play" && numbers.size() == 3) {
        play(numbers[0], numbers[1], numbers[2]);
    } else if (arePositive && command == "fit" && numbers.size() == 1) {
        return fitInput(static_cast<int>(numbers[0]));
    } else if (arePositive && command == "try" && numbers.size() == 3) {
        tryTunings(std::cout, numbers[0], numbers[1], std::chrono::milliseconds(numbers[2]));
    } else {
        std::cerr << usage;
        return 2;
    }
    return 0;
}
