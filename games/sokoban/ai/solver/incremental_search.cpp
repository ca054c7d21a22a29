#include "games/sokoban/ai/solver/incremental_search.h"

namespace quartet::sokoban::solver {

IncrementalSearch::IncrementalSearch(SearchContext& context, TranspositionTable& transpositions)
    : context_(context), transpositions_(transpositions),
      handle_(transpositions.addTree(context.direction.motion)) {}

IncrementalSearch::Arrival IncrementalSearch::enterPosition(Square keeper, ParentLink link) {
    BoardState& state = context_.state;
    state.walkFrom(keeper);
    state.addWork(60);
    const TranspositionTable::InsertResult inserted =
        transpositions_.insert(handle_, state, keeper, link);
    if (!inserted.isNew) {
        return Arrival::Repeat;
    }
    if (inserted.meeting && accepts(*inserted.meeting)) {
        meeting_ = inserted.meeting;
        return Arrival::Leaf;
    }
    state.findCorrals();
    const auto moved = link.parent < 0 ? std::nullopt : std::optional(state.boxes()[link.box]);
    if (context_.deadlocks.isDead(state, moved)) {
        return Arrival::Leaf;
    }
    if (handle_.motion == Motion::Push) {
        mostPlaced_ = std::max(mostPlaced_, context_.direction.countOnTargets(state.boxes()));
    }
    return Arrival::Open;
}

bool IncrementalSearch::resume(int node, int& patternsKnown) {
    if (patternsKnown < 0) {
        return false;
    }
    const DeadlockDetector& deadlocks = context_.deadlocks;
    context_.state.arrange(tree().boxesOf(node));
    const bool isDead =
        deadlocks.matchesNewPattern(context_.state, tree().keeperOf(node), patternsKnown);
    patternsKnown = isDead ? -1 : deadlocks.patternCount();
    return !isDead;
}

void IncrementalSearch::beginNewTree() {
    earlierPositions_ += tree().count();
    handle_ = transpositions_.addTree(handle_.motion);
}

} // namespace quartet::sokoban::solver
