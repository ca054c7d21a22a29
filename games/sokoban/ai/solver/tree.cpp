#include "games/sokoban/ai/solver/tree.h"

namespace quartet::sokoban::solver {

Tree::Tree(const Maze& maze, Budget& budget)
    : maze_(maze), stride_(maze.goals().size() + 1), pool_(&budget), origins_(&pool_),
      pages_(&pool_) {}

bool Tree::isShownBy(int node, const Room& room) const {
    return room.reaches(keeperOf(node)) &&
           std::ranges::all_of(boxesOf(node), [&](Square box) { return room.hasBox(box); });
}

void Tree::add(const Squares& boxes, Square keeper, Origin origin) {
    if (origins_.size() == pages_.size() * pageLength) {
        std::pmr::polymorphic_allocator<std::uint16_t> allocator(&pool_);
        pages_.push_back(allocator.allocate(pageLength * stride_));
    }
    std::uint16_t* out = record(count());
    *out = static_cast<std::uint16_t>(keeper);
    for (const Square box : boxes) {
        *++out = static_cast<std::uint16_t>(box);
    }
    origins_.push_back(origin);
}

Table<Haul> Tree::haulsTo(int node) const {
    Table<Haul> hauls;
    for (; node >= 0 && originOf(node).box >= 0; node = originOf(node).parent) {
        const auto [parent, box] = originOf(node);
        const Square from = parent < 0 ? maze_.start().boxes[box] : boxOf(parent, box);
        const Square to = boxOf(node, box);
        hauls.push_back({from, to, maze_.sideOf(to, keeperOf(node))});
    }
    std::ranges::reverse(hauls);
    return hauls;
}

Table<Haul> Tree::haulsFrom(int node) const {
    Table<Haul> hauls;
    Room room(maze_);
    for (; originOf(node).parent >= 0; node = originOf(node).parent) {
        const auto [parent, box] = originOf(node);
        room.arrange(boxesOf(parent));
        room.walkFrom(keeperOf(parent));
        const Square to = boxOf(parent, box);
        hauls.push_back({boxOf(node, box), to, std::countr_zero(room.reachedSides(to))});
    }
    return hauls;
}

} // namespace quartet::sokoban::solver
