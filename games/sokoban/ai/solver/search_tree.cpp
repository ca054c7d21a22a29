#include "games/sokoban/ai/solver/search_tree.h"

namespace quartet::sokoban::solver {

SearchTree::SearchTree(const StaticBoard& board, ResourceLimits& limits)
    : board_(board), stride_(board.goals().size() + 1), pool_(&limits), links_(&pool_),
      pages_(&pool_) {}

bool SearchTree::matches(int node, const BoardState& state) const {
    return state.reaches(keeperOf(node)) &&
           std::ranges::all_of(boxesOf(node), [&](Square box) { return state.hasBox(box); });
}

void SearchTree::add(const Squares& boxes, Square keeper, ParentLink link) {
    if (links_.size() == pages_.size() * pageLength) {
        std::pmr::polymorphic_allocator<std::uint16_t> allocator(&pool_);
        pages_.push_back(allocator.allocate(pageLength * stride_));
    }
    std::uint16_t* out = record(count());
    *out = static_cast<std::uint16_t>(keeper);
    for (const Square box : boxes) {
        *++out = static_cast<std::uint16_t>(box);
    }
    links_.push_back(link);
}

SignedVector<MacroMove> SearchTree::macroMovesTo(int node) const {
    SignedVector<MacroMove> macroMoves;
    for (; node >= 0 && linkOf(node).box >= 0; node = linkOf(node).parent) {
        const auto [parent, box] = linkOf(node);
        const Square from = parent < 0 ? board_.start().boxes[box] : boxOf(parent, box);
        const Square to = boxOf(node, box);
        macroMoves.push_back({from, to, board_.sideOf(to, keeperOf(node))});
    }
    std::ranges::reverse(macroMoves);
    return macroMoves;
}

SignedVector<MacroMove> SearchTree::macroMovesFrom(int node) const {
    SignedVector<MacroMove> macroMoves;
    BoardState state(board_);
    for (; linkOf(node).parent >= 0; node = linkOf(node).parent) {
        const auto [parent, box] = linkOf(node);
        state.arrange(boxesOf(parent));
        state.walkFrom(keeperOf(parent));
        const Square to = boxOf(parent, box);
        macroMoves.push_back({boxOf(node, box), to, std::countr_zero(state.reachedSides(to))});
    }
    return macroMoves;
}

} // namespace quartet::sokoban::solver
