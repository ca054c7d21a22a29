#pragma once

#include "games/snake/rules/field.h"

namespace quartet::snake {

/// What lies beyond one move in a maze.
struct Prospect {
    /// The cells that can be reached in time.
    int room = 0;
    /// Those of them that no other snake can get to as soon.
    int territory = 0;
    /// To the nearest of the aims.
    int distance = Maze::unreachable;
    bool hasBurrow = false;
};

/// What one snake can foresee from the screen: when bodies will have passed, where the thorn balls
/// roll next, and when the tide comes.
class Outlook {
public:
    /// It allows for the snake growing by `extraGrowth` more than it is known to.
    Outlook(const Field& field, int index, int extraGrowth = 0);

    /// A move that would be a crash has no room. The search ends once it has found an aim, and as
    /// much room and territory as are `enough`.
    Prospect prospectOf(Direction way, const CellSet& aims, const Prospect& enough) const;

private:
    /// `delay` counts steps from now, from 1.
    bool isClear(Cell cell, int delay) const;

    const Field& field_;
    int index_;
    /// The delay from which no snake's present body lies on each cell.
    CellMap<int> clearFrom_;
    /// From the nearest other head.
    CellMap<int> rivalDistances_;
    /// For each cell, a bit for each delay at which a roller is there.
    CellMap<std::uint32_t> rollerTimes_;
};

/// The direction with the least cost. Each is costed once and in order, so a cost may be random.
template <typename CostOf>
Direction cheapestWay(CostOf costOf) {
    const std::array costs{costOf(Direction::Up), costOf(Direction::Right), costOf(Direction::Down),
                           costOf(Direction::Left)};
    return static_cast<Direction>(std::ranges::min_element(costs) - costs.begin());
}

} // namespace quartet::snake
