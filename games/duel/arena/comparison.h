#pragma once

#include "games/duel/arena/cross_table.h"
#include "games/duel/arena/in_order.h"
#include "games/duel/arena/sprt.h"

namespace quartet::duel {

/// Puts the games between a new bot and an old one to the test, until there is a verdict.
///
/// Games enter in the order in which they began. Short ones end first when several are played at
/// once, and would otherwise favour whichever bot wins quickly.
class Comparison {
public:
    static constexpr int usualMostGames = 10'000;

    explicit Comparison(Hypotheses hypotheses = {}) : test_(hypotheses) {}

    /// The outcome is blue's. The new bot is blue in game 0, red in game 1 on that map, and so on.
    void addGame(qint64 game, Outcome outcome);

    const Sprt& test() const { return test_; }
    bool isDecided() const { return test_.verdict() != Verdict::Undecided; }
    /// The new bot's, in the pairs that have entered the test.
    Tally tally() const { return table_.total(0); }
    /// The log-likelihood ratio after each of those pairs.
    const QList<double>& ratios() const { return ratios_; }

private:
    void addPair(Outcome first, Outcome second);

    Sprt test_;
    InOrder<Outcome> games_;
    std::optional<Outcome> firstOfPair_;
    CrossTable table_{2};
    QList<double> ratios_;
};

} // namespace quartet::duel
