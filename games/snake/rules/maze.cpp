#include "games/snake/rules/maze.h"

#include <algorithm>

namespace quartet::snake {

std::vector<Cell> Maze::cellsOf(Terrain terrain) const {
    std::vector<Cell> cells;
    size_.forEachCell([&](Cell cell) {
        if (squares_[cell].terrain == terrain) {
            cells.push_back(cell);
        }
    });
    return cells;
}

bool Maze::wraps() const {
    bool isOpen = false;
    size_.forEachCell([&](Cell cell) {
        for (const Direction way : {Direction::Up, Direction::Left}) {
            isOpen = isOpen ||
                     (!size_.contains(cell + way) && !isSolid(cell) && !isSolid(beside(cell, way)));
        }
    });
    return isOpen;
}

void Maze::unlock(int mark) {
    size_.forEachCell([&](Cell cell) {
        Square& square = squares_[cell];
        if ((square.terrain == Terrain::Key || square.terrain == Terrain::Gate) &&
            square.mark == mark) {
            square.terrain = square.terrain == Terrain::Key ? Terrain::Floor : Terrain::OpenGate;
        }
    });
}

CellMap<int> Maze::distancesFrom(std::span<const Cell> sources) const {
    CellMap<int> distances(size_, unreachable);
    std::vector<Cell> queue(sources.begin(), sources.end());
    for (const Cell source : sources) {
        distances[source] = 0;
    }
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const Cell cell = queue[index];
        for (const Direction way : allDirections) {
            if (const Cell to = next(cell, way); !isSolid(to) && distances[to] == unreachable) {
                distances[to] = distances[cell] + 1;
                queue.push_back(to);
            }
        }
    }
    return distances;
}

CellSet Maze::pastureFrom(Cell start) const {
    const CellMap<int> distances = distancesFrom({&start, 1});
    CellSet pasture(size_);
    std::vector<Cell> doubtful;
    size_.forEachCell([&](Cell cell) {
        if (distances[cell] != unreachable) {
            pasture.insert(cell);
            doubtful.push_back(cell);
        }
    });
    // Dead ends are eaten away from their tips. A portal is entered through its twin.
    while (!doubtful.empty()) {
        const Cell cell = doubtful.back();
        doubtful.pop_back();
        const auto exits = std::ranges::count_if(
            allDirections, [&](Direction way) { return pasture.contains(next(cell, way)); });
        const Square& square = squares_[cell];
        const bool isPortal = square.terrain == Terrain::Portal;
        if (pasture.contains(cell) && exits < (isPortal ? 1 : 2)) {
            pasture.erase(cell);
            for (const Direction way : allDirections) {
                doubtful.push_back(beside(isPortal ? square.twin : cell, way));
            }
        }
    }
    size_.forEachCell([&](Cell cell) {
        if (squares_[cell].terrain != Terrain::Floor) {
            pasture.erase(cell);
        }
    });
    return pasture;
}

} // namespace quartet::snake
