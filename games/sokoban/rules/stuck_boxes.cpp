#include "games/sokoban/rules/stuck_boxes.h"

#include <algorithm>

namespace quartet::sokoban {

StuckBoxes::StuckBoxes(const Board& board)
    : floor_(board.floor), goals_(board.goals), live_(board.size) {
    // Pulling a box away from each goal finds every square that it could have come from.
    std::vector<Cell> frontier;
    board.size.forEachCell([&](Cell cell) {
        if (goals_.contains(cell) && floor_.contains(cell)) {
            live_.insert(cell);
            frontier.push_back(cell);
        }
    });
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Direction pull : allDirections) {
            const Cell next = cell + pull;
            if (floor_.contains(next) && floor_.contains(next + pull) && !live_.contains(next)) {
                live_.insert(next);
                frontier.push_back(next);
            }
        }
    }
}

bool StuckBoxes::isStuck(Cell cell, const CellSet& boxes) const {
    return floor_.contains(cell) && !goals_.contains(cell) &&
           (!live_.contains(cell) || isWedged(cell, boxes));
}

/// Nothing in a two-by-two block of walls and boxes can ever move.
bool StuckBoxes::isWedged(Cell cell, const CellSet& boxes) const {
    const auto isSolid = [&](Cell other) {
        return !floor_.contains(other) || boxes.contains(other);
    };
    return std::ranges::any_of(allDirections, [&](Direction side) {
        return isSolid(cell + side) && isSolid(cell + clockwise(side)) &&
               isSolid(cell + side + clockwise(side));
    });
}

} // namespace quartet::sokoban
