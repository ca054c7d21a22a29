#include "games/duel/arena/cross_table.h"

namespace quartet::duel {

void CrossTable::add(int player, int rival, Outcome outcome) {
    Tally& own = tallies_[index(player, rival)];
    Tally& theirs = tallies_[index(rival, player)];
    if (outcome == Outcome::Won) {
        ++own.wins;
        ++theirs.losses;
    } else if (outcome == Outcome::Lost) {
        ++own.losses;
        ++theirs.wins;
    } else {
        ++own.draws;
        ++theirs.draws;
    }
}

Tally CrossTable::total(int player) const {
    Tally sum;
    for (int rival = 0; rival < players_; ++rival) {
        const Tally tally = between(player, rival);
        sum.wins += tally.wins;
        sum.draws += tally.draws;
        sum.losses += tally.losses;
    }
    return sum;
}

} // namespace quartet::duel
