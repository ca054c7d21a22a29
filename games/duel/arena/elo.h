#pragma once

#include "games/duel/arena/cross_table.h"

namespace quartet::duel {

struct Placing {
    /// The player's index in the cross table.
    int player = 0;
    double elo = 0;
    /// Half the width of the 95% interval, against the field's average.
    double margin = 0;
};

/// The ratings that explain all the results best, the highest first. They average 1500.
///
/// Unlike the leaderboard's, they do not depend on the order of the games. A weak belief that
/// players are alike keeps them finite when someone has won everything, or has not played yet.
QList<Placing> placings(const CrossTable& table);

} // namespace quartet::duel
