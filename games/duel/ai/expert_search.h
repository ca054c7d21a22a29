#pragma once

#include "games/duel/ai/alpha_beta_search.h"
#include "games/duel/ai/transposition_table.h"

namespace quartet::duel {

/// Alpha-beta that spends its time unevenly: more on narrow lines and likely moves, less on
/// lopsided positions, and none on endgames that can be solved outright.
class ExpertSearch final : public AlphaBetaSearch {
public:
    void prepare(const Budget& budget) override;
    Score value(SearchTask& task, int depth, Score alpha, Score beta) override;

private:
    using Entry = TranspositionTable::Entry;

    // From here on, depths count in quarters of a turn.
    Score valueOfPosition(SearchTask& task, int depth, Score alpha, Score beta);
    Score bestOfMoves(SearchTask& task, Entry& entry, MoveSet moves, MoveSet replies, int depth,
                      Score alpha, Score beta);
    Score worstOfReplies(SearchTask& task, Entry& entry, Direction move, MoveSet replies, int depth,
                         Score alpha, Score beta);
    Entry& entryFor(const SearchTask& task);

    TranspositionTable table_;
    KillerMoves killers_;
};

} // namespace quartet::duel
