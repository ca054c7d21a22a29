#pragma once

#include "games/sokoban/rules/line.h"

namespace quartet::sokoban {

/// The shortest walk that pushes nothing, if there is one.
std::optional<std::vector<Direction>> walkTo(const Line& line, Cell target);

/// Every square to which one box can be pushed while the others stay, by the fewest pushes.
/// In reverse, the pushes are pulls.
class BoxRoutes {
public:
    BoxRoutes(const Line& line, Cell box);

    Cell box() const { return box_; }
    /// The box's own square is not among them.
    const CellSet& targets() const { return targets_; }

    /// Both are empty for a square that is no target.
    std::vector<Direction> pushesTo(Cell target) const;
    /// The pushes with the walks between them.
    std::vector<Move> movesTo(Cell target) const;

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
    /// Where the keeper stands before moving a box that way, and also once it has come that way.
    Cell standFor(Cell box, Direction push) const { return pulls_ ? box + push : box - push; }
    std::optional<std::vector<Direction>> firstWalkTo(Cell stand) const;

    GridSize size_;
    bool pulls_;
    Cell keeper_;
    Cell box_;
    /// The floor without the other boxes.
    CellSet open_;
    /// Where the keeper can go before the box has moved.
    CellSet walkable_;
    CellSet targets_;
    CellMap<std::array<std::optional<Arrival>, 4>> arrivals_;
};

} // namespace quartet::sokoban
