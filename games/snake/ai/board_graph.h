#pragma once

#include "games/snake/rules/game.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace quartet::snake {

/// A cell's number in reading order, which lets the searches keep their notes in flat arrays.
using Square = std::uint16_t;
using Path = std::vector<Square>;

/// The squares that one square leads to.
class AdjacentSquares {
public:
    void add(Square square) { squares_.at(count_++) = square; }

    const Square* begin() const { return squares_.data(); }
    const Square* end() const { return squares_.data() + count_; }
    bool empty() const { return count_ == 0; }
    std::size_t size() const { return count_; }
    Square front() const { return *begin(); }
    Square back() const { return *(end() - 1); }
    bool contains(Square square) const {
        return std::ranges::find(begin(), end(), square) != end();
    }

private:
    std::array<Square, allDirections.size()> squares_{};
    std::uint16_t count_ = 0;
};

/// The links of every square.
using AdjacencyList = std::vector<AdjacentSquares>;

/// A board as a graph, so that no search needs to know about walls or wrapping.
class BoardGraph {
public:
    explicit BoardGraph(Board board);

    const Board& board() const { return board_; }
    std::size_t area() const { return neighbours_.size(); }
    const AdjacencyList& neighbours() const { return neighbours_; }

    Square squareOf(Cell cell) const {
        return static_cast<Square>(cell.y * board_.size.width + cell.x);
    }
    Cell cellOf(Square square) const {
        return {square % board_.size.width, square / board_.size.width};
    }
    /// Empty at a wall.
    std::optional<Square> beside(Square square, Direction direction) const;
    /// For two neighbours.
    Direction directionOf(Square from, Square to) const;

private:
    Board board_;
    AdjacencyList neighbours_;
};

} // namespace quartet::snake
