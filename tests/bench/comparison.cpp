// How often `duel compare` errs, and how many games it takes, with its usual hypotheses.

#include "tests/games/duel/simulated_comparisons.h"

#include <cstdio>

int main() {
    using namespace quartet::duel;
    constexpr int runs = 4000;
    std::puts("lopsided maps  draws  true Elo  better  games");
    for (Rivalry rivalry :
         {Rivalry{}, Rivalry{.lopsidedMaps = 0.6, .draws = 0.1}, Rivalry{.draws = 0.9}}) {
        for (const double elo : {0, 10, 20}) {
            rivalry.elo = elo;
            const SimulatedRates rates = simulateComparisons(rivalry, {}, runs);
            std::printf("%12.0f%%  %4.0f%%  %8.0f  %5.1f%%  %5.0f\n", 100 * rivalry.lopsidedMaps,
                        100 * rivalry.draws, elo, 100 * rates.better, rates.meanGames);
        }
    }
}
