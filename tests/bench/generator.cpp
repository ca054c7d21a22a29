// Generates Sokoban levels of each difficulty, and prints the CPU time and what they take to solve.
#include "games/sokoban/ai/generator/generator.h"

#include "common/core/parse_number.h"
#include "tests/games/sokoban/level_figures.h"

#include <ctime>
#include <iostream>
#include <set>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

template <typename Items, typename Figure>
void printSpread(std::string_view name, const Items& items, Figure figure) {
    const auto [least, most] = std::ranges::minmax(items, {}, figure);
    std::cout << "  " << name << ": median " << medianOf(items, figure) << ", from "
              << std::invoke(figure, least) << " to " << std::invoke(figure, most) << '\n';
}

void report(Difficulty difficulty, std::uint64_t seeds) {
    std::vector<std::clock_t> milliseconds;
    std::vector<Metrics> measures;
    std::set<std::string> keys;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const std::clock_t start = std::clock();
        if (const auto level = generate(seed, difficulty)) {
            milliseconds.push_back((std::clock() - start) * 1000 / CLOCKS_PER_SEC);
            measures.push_back(measureBest(level->board, generator::Metric::Pushes));
            keys.insert(level->board.key());
        }
    }
    std::cout << difficultyId(difficulty) << ", " << keys.size() << " different boards\n";
    printSpread("CPU milliseconds", milliseconds, std::identity());
    printSpread("pushes", measures, &Metrics::pushes);
    printSpread("box lines", measures, &Metrics::boxLines);
    printSpread("box changes", measures, &Metrics::boxChanges);
}

} // namespace

int main(int argc, char** argv) try {
    const auto seeds = parseNumber<std::uint64_t>(argc > 1 ? argv[1] : "100");
    if (argc > 2 || !seeds || *seeds == 0) {
        std::cerr << "Usage: bench_generator [SEEDS]\n";
        return 2;
    }
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
        report(difficulty, *seeds);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
