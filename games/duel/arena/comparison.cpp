#include "games/duel/arena/comparison.h"

namespace quartet::duel {

void Comparison::addGame(qint64 game, Outcome outcome) {
    games_.add(game, outcome);
    for (auto next = games_.take(); next && !isDecided(); next = games_.take()) {
        if (const auto first = std::exchange(firstOfPair_, std::nullopt)) {
            addPair(*first, *next);
        } else {
            firstOfPair_ = next;
        }
    }
}

void Comparison::addPair(Outcome first, Outcome second) {
    const double pointsBefore = tally().points();
    table_.add(0, 1, first);
    table_.add(1, 0, second);
    test_.addPair(qRound(2 * (tally().points() - pointsBefore)));
    ratios_ << test_.logLikelihoodRatio();
}

} // namespace quartet::duel
