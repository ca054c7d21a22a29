#pragma once

#include "common/core/grid.h"

#include <limits>
#include <span>

namespace quartet::snake {

enum class Terrain { Floor, Wall, Water, Portal, Key, Gate, OpenGate, Burrow };

struct Square {
    Terrain terrain = Terrain::Floor;
    /// Which of the keys, gates or pairs of portals it is, from 0.
    int mark = 0;
    /// Where a portal leads.
    Cell twin{};
    /// Food appears only on such squares, if the board has any within reach.
    bool isOrchard = false;
};

/// The ground of a level or an arena. Wherever its edge has no wall, it wraps.
class Maze {
public:
    static constexpr int unreachable = std::numeric_limits<int>::max();

    explicit Maze(GridSize size) : size_(size), squares_(size) {}

    GridSize size() const { return size_; }
    Square& operator[](Cell cell) { return squares_[cell]; }
    const Square& operator[](Cell cell) const { return squares_[cell]; }
    std::vector<Cell> cellsOf(Terrain terrain) const;

    bool isSolid(Cell cell) const {
        const Terrain terrain = squares_[cell].terrain;
        return terrain == Terrain::Wall || terrain == Terrain::Water || terrain == Terrain::Gate;
    }
    Cell beside(Cell cell, Direction direction) const {
        const Cell next = cell + direction;
        return size_.contains(next) ? next : size_.wrapped(next); // Which divides, and so is slow.
    }
    /// Where a step lands: beside the cell or, if that is a portal, on its twin.
    Cell next(Cell cell, Direction direction) const {
        const Cell entered = beside(cell, direction);
        return squares_[entered].terrain == Terrain::Portal ? squares_[entered].twin : entered;
    }
    /// Whether anything can leave by one edge and come back by the other.
    bool wraps() const;

    /// Takes the keys of this mark away, and opens its gates.
    void unlock(int mark);

    /// The fewest steps to each cell from the nearest of the sources, as if nothing else moved.
    CellMap<int> distancesFrom(std::span<const Cell> sources) const;
    /// The plain floor that a snake can get to from `start`, and leave again without turning round.
    CellSet pastureFrom(Cell start) const;

private:
    GridSize size_;
    CellMap<Square> squares_;
};

} // namespace quartet::snake
