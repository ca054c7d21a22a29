#pragma once

#include "games/duel/ai/search.h"
#include "games/duel/ai/transposition_table.h"

namespace quartet::duel {

/// Alpha-beta that spends its time unevenly: more on narrow lines and likely moves, less on
/// lopsided positions, and none on endgames that can be solved outright.
class ExpertSearch final : public Search {
public:
    void prepare(const Budget& budget) override;
    Score value(Task& task, int depth, Score alpha, Score beta) override;

private:
    using Entry = TranspositionTable::Entry;

    // From here on, depths count in quarters of a turn.
    Score valueOfPosition(Task& task, int depth, Score alpha, Score beta);
    Score bestOfMoves(Task& task, Entry& entry, Moves moves, Moves replies, int depth, Score alpha,
                      Score beta);
    Score worstOfReplies(Task& task, Entry& entry, Direction move, Moves replies, int depth,
                         Score alpha, Score beta);
    Entry& entryFor(const Task& task);

    TranspositionTable table_;
    Killers killers_;
};

} // namespace quartet::duel
