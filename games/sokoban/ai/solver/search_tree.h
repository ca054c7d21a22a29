#pragma once

#include "games/sokoban/ai/solver/board_state.h"
#include "games/sokoban/ai/solver/resource_limits.h"

#include <deque>

namespace quartet::sokoban::solver {

/// How a position came about.
struct ParentLink {
    /// Negative for a root.
    std::int32_t parent = -1;
    /// Negative if none has moved. A root whose box has moved comes from the board's start.
    std::int32_t box = -1;
};

/// Positions, each with the one that it came from, stored compactly.
class SearchTree {
public:
    SearchTree(const StaticBoard& board, ResourceLimits& limits);

    int count() const { return static_cast<int>(links_.size()); }
    ParentLink linkOf(int node) const { return links_[static_cast<std::size_t>(node)]; }
    Square keeperOf(int node) const { return record(node)[0]; }
    std::span<const std::uint16_t> boxesOf(int node) const {
        return {record(node) + 1, stride_ - 1};
    }
    bool matches(int node, const BoardState& state) const;

    void add(const Squares& boxes, Square keeper, ParentLink link);

    /// In a tree of pushes: the macro moves from the board's start to this node.
    SignedVector<MacroMove> macroMovesTo(int node) const;
    /// In a tree of pulls: the macro moves that push the boxes from this node back to its root.
    SignedVector<MacroMove> macroMovesFrom(int node) const;

private:
    static constexpr std::size_t pageLength = 256;

    std::uint16_t* record(int node) const {
        const auto index = static_cast<std::size_t>(node);
        return pages_[index / pageLength] + index % pageLength * stride_;
    }
    Square boxOf(int node, int box) const { return record(node)[box + 1]; }

    const StaticBoard& board_;
    std::size_t stride_;
    std::pmr::unsynchronized_pool_resource pool_;
    std::pmr::deque<ParentLink> links_;
    std::pmr::vector<std::uint16_t*> pages_;
};

} // namespace quartet::sokoban::solver
