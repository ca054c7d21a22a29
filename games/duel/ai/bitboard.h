#pragma once

#include "common/core/grid.h"

#include <bit>
#include <cstdint>

/// Sets of cells as bits. The cells are dealt into four words by their colour on the checkerboard
/// and by whether their row is even; each word is an 8x8 board with a bit at (x / 2, y / 2).
/// A snake changes colour with every move, so a step of a flood touches only two words, and no
/// shift carries from one word to the next. Bit columns 6 and 7 stand for the outer wall.
namespace quartet::duel {

enum class Colour : std::uint8_t { Light, Dark };

constexpr Colour other(Colour colour) {
    return colour == Colour::Light ? Colour::Dark : Colour::Light;
}

/// A cell's bit: 128 for a dark cell, plus 64 for an odd row, plus its place in the word.
enum class Square : std::uint8_t {};

constexpr std::size_t indexOf(Square square) {
    return static_cast<std::size_t>(square);
}

/// For a cell of a 16x16 board.
constexpr Square squareAt(Cell cell) {
    return static_cast<Square>((cell.x + cell.y) % 2 * 128 + cell.y % 2 * 64 + cell.y / 2 * 8 +
                               cell.x / 2);
}

constexpr Cell cellOf(Square square) {
    const auto index = static_cast<int>(square);
    const int y = index % 64 / 8 * 2 + index / 64 % 2;
    return {index % 8 * 2 + (index / 128 + y) % 2, y};
}

constexpr Colour colourOf(Square square) {
    return static_cast<Colour>(indexOf(square) / 128);
}

/// By square and direction. A step off the board lands in the outer wall.
inline constexpr auto adjacentSquares = [] {
    constexpr GridSize frame{16, 16};
    constexpr Cell outerWall{15, 0};
    std::array<std::array<Square, 4>, 256> table{};
    frame.forEachCell([&](Cell cell) {
        for (const Direction direction : allDirections) {
            const Cell next = cell + direction;
            table[indexOf(squareAt(cell))][static_cast<std::size_t>(direction)] =
                squareAt(frame.contains(next) ? next : outerWall);
        }
    });
    return table;
}();

constexpr Square operator+(Square square, Direction direction) {
    return adjacentSquares[indexOf(square)][static_cast<std::size_t>(direction)];
}

/// Cells of one colour.
struct HalfBoard {
    // Left without initialisers, so that a search can have arrays of these for nothing.
    std::uint64_t evenRows;
    std::uint64_t oddRows;

    constexpr bool isEmpty() const { return (evenRows | oddRows) == 0; }

    /// Just one of the cells, if there is any.
    constexpr HalfBoard first() const {
        return {evenRows & (0 - evenRows), evenRows == 0 ? oddRows & (0 - oddRows) : 0};
    }

    /// Adds up both words at once. Unless the build names a processor, std::popcount is a call
    /// into the runtime library for each.
    constexpr int count() const {
        const auto byNibble = [](std::uint64_t bits) {
            bits -= (bits >> 1U) & 0x5555555555555555U;
            return (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
        };
        const std::uint64_t nibbles = byNibble(evenRows) + byNibble(oddRows);
        // A row has six cells, so no byte's sum spills over its lower nibble.
        const std::uint64_t bytes = (nibbles + (nibbles >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
        return static_cast<int>((bytes * 0x0101010101010101U) >> 56U);
    }

    friend constexpr HalfBoard operator|(HalfBoard a, HalfBoard b) {
        return {a.evenRows | b.evenRows, a.oddRows | b.oddRows};
    }
    friend constexpr HalfBoard operator&(HalfBoard a, HalfBoard b) {
        return {a.evenRows & b.evenRows, a.oddRows & b.oddRows};
    }
    friend constexpr HalfBoard operator-(HalfBoard a, HalfBoard b) {
        return {a.evenRows & ~b.evenRows, a.oddRows & ~b.oddRows};
    }
    bool operator==(const HalfBoard&) const = default;
};

/// The cells, all of one colour, moved a step in each of the four directions.
constexpr std::array<HalfBoard, 4> stepsFrom(HalfBoard cells, Colour colour) {
    const auto [even, odd] = cells;
    // One sideways neighbour has the same bit, and the other the bit before or after it.
    const int sideways = colour == Colour::Light ? -1 : 1;
    return {{{even, odd},
             {std::rotl(even, sideways), std::rotr(odd, sideways)},
             {odd, even},
             {odd << 8U, even >> 8U}}};
}

/// The cells next to any of these. They have the other colour, and may lie in a wall.
constexpr HalfBoard neighbours(HalfBoard cells, Colour colour) {
    const auto [a, b, c, d] = stepsFrom(cells, colour);
    return a | b | c | d;
}

/// The cells next to at least two of these.
constexpr HalfBoard sharedNeighbours(HalfBoard cells, Colour colour) {
    const auto [a, b, c, d] = stepsFrom(cells, colour);
    return (a & b) | (c & d) | ((a | b) & (c | d));
}

class Bitboard {
public:
    constexpr Bitboard() = default;
    constexpr Bitboard(HalfBoard light, HalfBoard dark)
        : words_{light.evenRows, light.oddRows, dark.evenRows, dark.oddRows} {}

    /// From the cells of this colour and those of the other.
    constexpr Bitboard(Colour colour, HalfBoard same, HalfBoard different)
        : Bitboard(colour == Colour::Light ? Bitboard(same, different)
                                           : Bitboard(different, same)) {}

    constexpr bool contains(Square square) const {
        return (words_[indexOf(square) / 64] >> indexOf(square) % 64 & 1U) != 0;
    }
    constexpr void insert(Square square) { words_[indexOf(square) / 64] |= bitOf(square); }

    constexpr HalfBoard half(Colour colour) const {
        const std::size_t first = 2 * static_cast<std::size_t>(colour);
        return {words_[first], words_[first + 1]};
    }
    constexpr HalfBoard light() const { return half(Colour::Light); }
    constexpr HalfBoard dark() const { return half(Colour::Dark); }
    constexpr int count() const { return light().count() + dark().count(); }

    friend constexpr Bitboard operator|(const Bitboard& a, const Bitboard& b) {
        return {a.light() | b.light(), a.dark() | b.dark()};
    }
    friend constexpr Bitboard operator&(const Bitboard& a, const Bitboard& b) {
        return {a.light() & b.light(), a.dark() & b.dark()};
    }
    friend constexpr Bitboard operator-(const Bitboard& a, const Bitboard& b) {
        return {a.light() - b.light(), a.dark() - b.dark()};
    }
    bool operator==(const Bitboard&) const = default;

private:
    static constexpr std::uint64_t bitOf(Square square) {
        return std::uint64_t{1} << (indexOf(square) % 64);
    }

    std::array<std::uint64_t, 4> words_{};
};

inline constexpr auto singleSquares = [] {
    std::array<Bitboard, 256> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        table[index].insert(static_cast<Square>(index));
    }
    return table;
}();

constexpr const Bitboard& bitboardOf(Square square) {
    return singleSquares[indexOf(square)];
}

/// The set of just this square, among those of its colour.
constexpr HalfBoard halfBoardOf(Square square) {
    return bitboardOf(square).half(colourOf(square));
}

constexpr Bitboard neighbours(const Bitboard& cells) {
    return {neighbours(cells.dark(), Colour::Dark), neighbours(cells.light(), Colour::Light)};
}

constexpr Bitboard sharedNeighbours(const Bitboard& cells) {
    return {sharedNeighbours(cells.dark(), Colour::Dark),
            sharedNeighbours(cells.light(), Colour::Light)};
}

} // namespace quartet::duel
