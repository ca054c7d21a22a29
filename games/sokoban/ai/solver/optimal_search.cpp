#include "games/sokoban/ai/solver/optimal_search.h"

namespace quartet::sokoban::solver {

OptimalSearch::OptimalSearch(SearchContext& context, TranspositionTable& transpositions)
    : IncrementalSearch(context, transpositions), lowerBound_(context.direction, context.limits),
      pool_(&context.limits), openList_(std::greater<>{}, std::pmr::deque<QueuedMove>(&pool_)) {}

/// A meeting halfway would be a solution, but not a shortest one.
bool OptimalSearch::accepts(const Meeting& meeting) const {
    return std::min(meeting.forward.tree, meeting.backward.tree) < TranspositionTable::rootTrees;
}

void OptimalSearch::addRoot(const SearchProblem::Root& root) {
    context().state.arrange(root.position.boxes);
    visit(root.position.keeper, root.link, 0);
}

bool OptimalSearch::step() {
    if (openList_.empty()) {
        return false;
    }
    const QueuedMove queued = openList_.top();
    openList_.pop();
    const SearchDirection& direction = context().direction;
    BoardState& state = context().state;
    state.arrange(tree().boxesOf(queued.node));
    const Square to =
        direction.board.destination(state.boxes()[queued.box], queued.side, direction.motion);
    state.move(queued.box, to);
    visit(to + direction.board.step(queued.side), {queued.node, queued.box}, queued.depth);
    return true;
}

/// The bound never falls along a path, so the first visit to a position is by a shortest way.
void OptimalSearch::visit(Square keeper, ParentLink link, int depth) {
    const SearchDirection& direction = context().direction;
    BoardState& state = context().state;
    if (enterPosition(keeper, link) != Arrival::Open || !lowerBound_.costOf(state.boxes())) {
        return;
    }
    for (const int box : context().piCorrals.boxesToMove(state)) {
        const Square from = state.boxes()[box];
        for (Sides sides = direction.movesOf(state, from); sides != 0;) {
            const Side side = takeLowest(sides);
            const Square to = direction.board.destination(from, side, direction.motion);
            state.move(box, to);
            const bool isDead =
                context().deadlocks.isQuicklyProvedDead(state, to, to + direction.board.step(side));
            state.move(box, from);
            state.addWork(4 * state.boxes().count());
            if (const auto rest = isDead ? std::nullopt : lowerBound_.costAfter(box, to)) {
                openList_.push({depth + 1 + *rest, depth + 1, tree().count() - 1,
                                static_cast<std::int16_t>(box), static_cast<std::int16_t>(side)});
            }
        }
    }
}

} // namespace quartet::sokoban::solver
