#pragma once

#include "common/store/score.h"

namespace quartet {

/// A finished game for two. The outcome in its score is the first seat's.
struct Match {
    struct Seat {
        Contender contender;
        /// After the match. Empty for whoever has no row among the players, such as a guest.
        std::optional<double> rating{};
        double ratingChange = 0;
    };

    Score score;
    std::array<Seat, 2> seats;
};

/// Whose matches to show, by kind and name; empty for everybody's.
using MatchFilter = std::optional<Contender>;

} // namespace quartet
