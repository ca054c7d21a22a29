#pragma once

#include "games/duel/ai/search.h"

namespace quartet::duel {

/// How many more cells this side reaches first than its rival, as the bodies move out of the way.
Score territoryLead(const Position& position, Side side);

/// Textbook alpha-beta over territoryLead(), with killer moves.
class PlainSearch final : public Search {
public:
    Score value(Task& task, int depth, Score alpha, Score beta) override;

private:
    Score valueOfMove(Task& task, Direction move, Moves replies, int depth, Score alpha,
                      Score beta);

    Killers killers_;
};

} // namespace quartet::duel
