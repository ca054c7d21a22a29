#pragma once

#include "games/sokoban/ai/solver/budget.h"
#include "games/sokoban/ai/solver/room.h"

#include <deque>

namespace quartet::sokoban::solver {

/// How a position came about.
struct Origin {
    /// Negative for a root.
    std::int32_t parent = -1;
    /// Negative if none has moved. A root whose box has moved comes from the maze's start.
    std::int32_t box = -1;
};

/// Positions, each with the one that it came from, stored compactly.
class Tree {
public:
    Tree(const Maze& maze, Budget& budget);

    int count() const { return static_cast<int>(origins_.size()); }
    Origin originOf(int node) const { return origins_[static_cast<std::size_t>(node)]; }
    Square keeperOf(int node) const { return record(node)[0]; }
    std::span<const std::uint16_t> boxesOf(int node) const {
        return {record(node) + 1, stride_ - 1};
    }
    bool isShownBy(int node, const Room& room) const;

    void add(const Squares& boxes, Square keeper, Origin origin);

    /// In a tree of pushes: the hauls from the maze's start to this node.
    Table<Haul> haulsTo(int node) const;
    /// In a tree of pulls: the hauls that push the boxes from this node back to its root.
    Table<Haul> haulsFrom(int node) const;

private:
    static constexpr std::size_t pageLength = 256;

    std::uint16_t* record(int node) const {
        const auto index = static_cast<std::size_t>(node);
        return pages_[index / pageLength] + index % pageLength * stride_;
    }
    Square boxOf(int node, int box) const { return record(node)[box + 1]; }

    const Maze& maze_;
    std::size_t stride_;
    std::pmr::unsynchronized_pool_resource pool_;
    std::pmr::deque<Origin> origins_;
    std::pmr::vector<std::uint16_t*> pages_;
};

} // namespace quartet::sokoban::solver
