#pragma once

#include "common/storage/score.h"

namespace quartet {

/// A finished game for two. The outcome in its score is the first seat's.
struct Match {
    struct Seat {
        Participant participant;
        /// After the match. Empty for whoever has no row among the players, such as a guest.
        std::optional<double> rating{};
        double ratingChange = 0;
    };

    Score score;
    std::array<Seat, 2> seats;
};

/// Whose matches to show, by kind and name; empty for everybody's.
using MatchFilter = std::optional<Participant>;

} // namespace quartet
