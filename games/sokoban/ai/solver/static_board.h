#pragma once

#include "games/sokoban/ai/solver/signed_vector.h"
#include "games/sokoban/rules/board.h"

#include <bit>
#include <cstdint>
#include <optional>

namespace quartet::sokoban::solver {

/// A place in the board's grid, in reading order.
using Square = int;
using Squares = SignedVector<Square>;
/// A yes or no for each square.
using Flags = SignedVector<std::uint8_t>;

/// Where the keeper stands, seen from a box: a Direction as a number.
using Side = int;
/// One bit for each side.
using Sides = unsigned;

inline constexpr int sideCount = 4;
inline constexpr Sides allSides = 15;

constexpr Sides only(Side side) {
    return 1U << static_cast<unsigned>(side);
}

constexpr Side across(Side side) {
    return (side + 2) % sideCount;
}

/// Removes the lowest bit, and returns its place.
template <typename Bits>
constexpr int takeLowest(Bits& bits) {
    const int place = std::countr_zero(bits);
    bits &= bits - 1;
    return place;
}

/// Searches run forward by pushing, or backward from the solved board by pulling.
enum class Motion { Push, Pull };

constexpr Motion reverseOf(Motion motion) {
    return motion == Motion::Push ? Motion::Pull : Motion::Push;
}

struct Position {
    Squares boxes{};
    Square keeper = 0;
};

/// One box taken any distance, while the others stay.
struct MacroMove {
    Square from = 0;
    Square to = 0;
    /// Where the keeper ends up.
    Side side = 0;
};

/// The part of a level that never changes, cut to its floor. It has a rim of wall, so that a
/// neighbour is always an offset away.
class StaticBoard {
public:
    /// Whether the solver's tables can hold this board.
    static bool fits(const Board& board);

    explicit StaticBoard(const Board& board, std::optional<Cell> finish = {});

    int area() const { return islands_.count(); }
    int width() const { return size_.width; }
    Cell cellOf(Square square) const { return {square % width(), square / width()}; }
    const Squares& floor() const { return floor_; }
    const Squares& goals() const { return goals_; }
    const Position& start() const { return start_; }
    /// Where the keeper must be able to walk to at the end, if that matters.
    std::optional<Square> finish() const { return finish_; }

    int step(Side side) const { return ring(2 * side); }
    /// The offsets of the eight squares round one, clockwise from above.
    int ring(int place) const { return ring_[static_cast<std::size_t>(place)]; }

    /// The side of a box that a square next to it is on.
    Side sideOf(Square box, Square beside) const {
        return static_cast<Side>(std::ranges::find(ring_, beside - box) - ring_.begin()) / 2;
    }

    /// Where one push or pull takes a box, and the square that must be free for it.
    Square destination(Square box, Side side, Motion motion) const {
        return motion == Motion::Push ? box - step(side) : box + step(side);
    }
    Square clearance(Square box, Side side, Motion motion) const {
        return motion == Motion::Push ? box - step(side) : box + 2 * step(side);
    }

    /// Walls that touch, if only at a corner, are one island. They count from 1; floor has 0.
    int islandAt(Square square) const { return islands_[square]; }
    int islandCount() const { return islandCount_; }
    bool isWall(Square square) const { return islands_[square] != 0; }

    /// Random numbers, whose exclusive or names a position: Zobrist hashing.
    std::uint64_t boxKey(Square square) const { return keys_[square]; }
    std::uint64_t keeperKey(Square square) const { return std::rotl(keys_[square], 29); }

    Flags flagsFor(const Squares& squares) const;

private:
    void labelIslands();

    GridSize size_;
    std::array<int, 8> ring_{};
    SignedVector<int> islands_;
    int islandCount_ = 0;
    Squares floor_;
    Squares goals_;
    Position start_;
    std::optional<Square> finish_;
    SignedVector<std::uint64_t> keys_;
};

} // namespace quartet::sokoban::solver
