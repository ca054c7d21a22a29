#pragma once

#include "common/core/random.h"
#include "games/duel/arena/comparison.h"

#include <cmath>

namespace quartet::duel {

/// Two imaginary bots, of which the new one leads by `elo` on average.
struct Rivalry {
    double elo = 0;
    /// The share of maps on which blue wins, whoever that is.
    double lopsidedMaps = 0;
    /// The share of the other games that are drawn.
    double draws = 0;
};

struct SimulatedRates {
    double better = 0;
    double meanGames = 0;
};

/// Runs each comparison to its verdict.
inline SimulatedRates simulateComparisons(Rivalry rivalry, Hypotheses hypotheses, int runs) {
    Random random(1);
    const auto happens = [&](double chance) {
        return std::ldexp(static_cast<double>(random.next() >> 11), -53) < chance;
    };
    const double score = 1 / (1 + std::pow(10, -rivalry.elo / 400));
    const double winning = 0.5 + (score - 0.5) / (1 - rivalry.lopsidedMaps) / (1 - rivalry.draws);
    const auto outcome = [&](double bluesChance) {
        if (happens(rivalry.draws)) {
            return Outcome::Drawn;
        }
        return happens(bluesChance) ? Outcome::Won : Outcome::Lost;
    };
    SimulatedRates sums;
    for (int run = 0; run < runs; ++run) {
        Comparison comparison(hypotheses);
        for (qint64 game = 0; !comparison.isDecided(); game += 2) {
            const bool isLopsided = happens(rivalry.lopsidedMaps);
            comparison.addGame(game, isLopsided ? Outcome::Won : outcome(winning));
            comparison.addGame(game + 1, isLopsided ? Outcome::Won : outcome(1 - winning));
        }
        sums.better += comparison.test().verdict() == Verdict::Better ? 1 : 0;
        sums.meanGames += comparison.tally().games();
    }
    return {sums.better / runs, sums.meanGames / runs};
}

} // namespace quartet::duel
