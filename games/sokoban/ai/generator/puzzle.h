#pragma once

#include "games/sokoban/rules/board.h"

#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace quartet::sokoban::generator {

/// A set of the squares in a frame of at most 64, one bit each in reading order.
using Squares = std::uint64_t;

constexpr Squares firstOf(Squares squares) {
    return squares & (0 - squares);
}

constexpr Squares squareAt(GridSize frame, Cell cell) {
    return frame.contains(cell) ? Squares{1} << frame.indexOf(cell) : 0;
}

constexpr Cell cellOf(GridSize frame, Squares square) {
    const int index = std::countr_zero(square);
    return {index % frame.width, index / frame.width};
}

template <typename Visit>
constexpr void forEachSquare(Squares squares, Visit visit) {
    for (; squares != 0; squares &= squares - 1) {
        visit(firstOf(squares));
    }
}

/// A floor plan on which whole sets of squares move at once. The outer walls lie beyond the frame.
class Room {
public:
    Room(GridSize frame, Squares floor);

    Squares floor() const { return floor_; }

    /// The floor squares that have floor next to them in this direction.
    Squares openTo(Direction direction) const { return open_[static_cast<std::size_t>(direction)]; }

    /// Squares that would leave the floor are dropped.
    Squares step(Squares squares, Direction direction) const {
        return std::rotl(squares & openTo(direction), shifts_[static_cast<std::size_t>(direction)]);
    }

    Squares around(Squares squares) const {
        return step(squares, Direction::Up) | step(squares, Direction::Right) |
               step(squares, Direction::Down) | step(squares, Direction::Left);
    }

    /// All that can be walked to from `squares` by way of `passable` ones.
    Squares spread(Squares squares, Squares passable) const {
        for (Squares fresh = squares; fresh != 0; squares |= fresh) {
            fresh = around(squares) & passable & ~squares;
        }
        return squares;
    }

    /// The connected parts of a set, in reading order.
    std::vector<Squares> partsOf(Squares squares) const;

    /// Of the outline and of the pillars. The fewer there are, the calmer a room looks.
    int corners() const;

private:
    Squares floor_;
    std::array<int, 4> shifts_;
    std::array<Squares, 4> open_{};
};

/// A board that is small enough for the generator's searches.
struct Puzzle {
    GridSize frame{};
    Squares floor = 0;
    Squares goals = 0;
    Squares boxes = 0;
    Squares keeper = 0;

    /// None if the floor does not fit a frame.
    static std::optional<Puzzle> fromBoard(const Board& board);

    /// With just the walls that touch the floor.
    Board toBoard() const;
    Room room() const { return {frame, floor}; }
};

/// Removes the boxes and the floor that play no part in the solution, and the walk through such
/// floor at its start. A square stays if the room would look more ragged without it. `mirrored`
/// adds the squares that must go or stay with the given ones.
void strip(Puzzle& puzzle, std::vector<Direction>& solution,
           const std::function<Squares(Squares)>& mirrored);

} // namespace quartet::sokoban::generator
