#pragma once

#include "games/duel/ai/alpha_beta_search.h"

namespace quartet::duel {

/// How many more cells this side reaches first than its rival, as the bodies move out of the way.
Score territoryLead(const Position& position, Side side);

/// Textbook alpha-beta over territoryLead(), with killer moves.
class PlainSearch final : public AlphaBetaSearch {
public:
    Score value(SearchTask& task, int depth, Score alpha, Score beta) override;

private:
    Score valueOfMove(SearchTask& task, Direction move, MoveSet replies, int depth, Score alpha,
                      Score beta);

    KillerMoves killers_;
};

} // namespace quartet::duel
