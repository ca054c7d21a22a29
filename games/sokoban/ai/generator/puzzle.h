#pragma once

#include "games/sokoban/rules/board.h"

#include <bit>
#include <cstdint>
#include <functional>
#include <span>

namespace quartet::sokoban::generator {

/// A set of the squares in a frame of at most 64, one bit each in reading order.
using SquareSet = std::uint64_t;

constexpr SquareSet firstOf(SquareSet squares) {
    return squares & (0 - squares);
}

constexpr SquareSet squareAt(GridSize frame, Cell cell) {
    return frame.contains(cell) ? SquareSet{1} << frame.indexOf(cell) : 0;
}

constexpr Cell cellOf(GridSize frame, SquareSet square) {
    const int index = std::countr_zero(square);
    return {index % frame.width, index / frame.width};
}

template <typename Visit>
constexpr void forEachSquare(SquareSet squares, Visit visit) {
    for (; squares != 0; squares &= squares - 1) {
        visit(firstOf(squares));
    }
}

/// A floor plan on which whole sets of squares move at once. The outer walls lie beyond the frame.
class FloorPlan {
public:
    FloorPlan(GridSize frame, SquareSet floor);

    SquareSet floor() const { return floor_; }

    /// The floor squares that have floor next to them in this direction.
    SquareSet openTo(Direction direction) const {
        return open_[static_cast<std::size_t>(direction)];
    }

    /// Squares that would leave the floor are dropped.
    SquareSet step(SquareSet squares, Direction direction) const {
        return std::rotl(squares & openTo(direction), shifts_[static_cast<std::size_t>(direction)]);
    }

    SquareSet around(SquareSet squares) const {
        return step(squares, Direction::Up) | step(squares, Direction::Right) |
               step(squares, Direction::Down) | step(squares, Direction::Left);
    }

    /// All that can be walked to from `squares` by way of `passable` ones.
    SquareSet spread(SquareSet squares, SquareSet passable) const {
        for (SquareSet fresh = squares; fresh != 0; squares |= fresh) {
            fresh = around(squares) & passable & ~squares;
        }
        return squares;
    }

    /// The connected parts of a set, in reading order.
    std::vector<SquareSet> partsOf(SquareSet squares) const;

    /// Of the outline and of the pillars. The fewer there are, the calmer a room looks.
    int corners() const;

private:
    SquareSet floor_;
    std::array<int, 4> shifts_;
    std::array<SquareSet, 4> open_{};
};

/// A board that is small enough for the generator's searches.
struct Puzzle {
    GridSize frame{};
    SquareSet floor = 0;
    SquareSet goals = 0;
    SquareSet boxes = 0;
    SquareSet keeper = 0;

    /// With just the walls that touch the floor.
    Board toBoard() const;
    FloorPlan floorPlan() const { return {frame, floor}; }
};

/// Removes the boxes and the floor that play no part in the solution, and the walk through such
/// floor at its start. A square stays if the room would look more ragged without it. `mirrored`
/// adds the squares that must go or stay with the given ones.
void strip(Puzzle& puzzle, std::vector<Direction>& solution,
           const std::function<SquareSet(SquareSet)>& mirrored);

} // namespace quartet::sokoban::generator
