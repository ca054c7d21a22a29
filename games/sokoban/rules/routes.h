#pragma once

#include "games/sokoban/rules/game.h"

namespace quartet::sokoban {

/// The shortest walk that pushes nothing, if there is one.
std::optional<std::vector<Direction>> walkTo(const Game& game, Cell target);

/// Every square to which one box can be pushed while the others stay, by the fewest pushes.
class BoxRoutes {
public:
    BoxRoutes(const Game& game, Cell box);

    Cell box() const { return box_; }
    /// The box's own square is not among them.
    const CellSet& targets() const { return targets_; }

    /// Both are empty for a square that is no target.
    std::vector<Direction> pushesTo(Cell target) const;
    /// The pushes with the walks between them.
    std::vector<Direction> movesTo(Cell target) const;

private:
    /// The best way found for the box to arrive on a square by a push in one direction.
    struct Arrival {
        /// Pushes, and then changes of direction, since each of those costs a walk.
        std::pair<int, int> cost;
        /// The push before, unless this was the first.
        std::optional<Direction> before;
    };

    std::optional<Arrival>& arrival(Cell cell, Direction push);
    void search();

    GridSize size_;
    Cell keeper_;
    Cell box_;
    /// The floor without the other boxes.
    CellSet open_;
    CellSet targets_;
    CellMap<std::array<std::optional<Arrival>, 4>> arrivals_;
};

} // namespace quartet::sokoban
