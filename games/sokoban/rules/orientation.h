#pragma once

#include "games/sokoban/rules/board.h"

#include <cstdint>
#include <optional>

namespace quartet::sokoban {

/// One of the eight ways to lay a board down: left and right swapped or not, and then turned.
struct Orientation {
    static constexpr int count = 8;

    bool isMirrored = false;
    /// Clockwise, from 0 to 3.
    int turns = 0;

    /// From 0, which changes nothing, to 7.
    constexpr int number() const { return (isMirrored ? 4 : 0) + turns; }
    static constexpr Orientation fromNumber(int number) { return {number >= 4, number % 4}; }

    constexpr Orientation inverse() const {
        return {isMirrored, isMirrored ? turns : (4 - turns) % 4};
    }
    constexpr Orientation then(Orientation next) const {
        return {isMirrored != next.isMirrored,
                ((next.isMirrored ? 4 - turns : turns) + next.turns) % 4};
    }

    Direction apply(Direction direction) const;
    GridSize apply(GridSize size) const;
    /// `size` is that of the board before.
    Cell apply(Cell cell, GridSize size) const;
    CellSet apply(const CellSet& cells, GridSize size) const;
    Board apply(const Board& board) const;

    bool operator==(const Orientation&) const = default;
};

/// What names a board however it is laid down.
struct BoardKeys {
    /// What Board::key() spells out, by the number of the orientation.
    std::array<std::uint64_t, Orientation::count> sums{};

    static BoardKeys of(const Board& board);

    /// Board::key() of the board as it lies.
    std::string key() const { return Board::keyFor(sums.front()); }
    /// The same for all eight, being the least of their sums.
    std::uint64_t shape() const;
    /// All eight, some of which are the same for a symmetrical board.
    std::vector<std::string> all() const;
    /// What lays the board down as the one with this key, if anything does.
    std::optional<Orientation> orientationOf(std::string_view key) const;
};

} // namespace quartet::sokoban
