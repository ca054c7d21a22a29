#pragma once

#include "common/core/grid.h"

#include <algorithm>
#include <cstdint>

namespace quartet::sokoban {

/// The walls next to a square that shape it or cast a shadow on it.
class NearbyWalls {
public:
    NearbyWalls() = default;

    template <typename IsWall>
    NearbyWalls(Cell square, IsWall isWall) {
        const std::size_t count = isWall(square) ? offsets.size() : shadowCasters;
        for (std::size_t bit = 0; bit < count; ++bit) {
            if (isWall(Cell{square.x + offsets[bit].x, square.y + offsets[bit].y})) {
                bits_ |= static_cast<std::uint8_t>(1U << bit);
            }
        }
    }

    /// Whether one lies at this offset from the square.
    bool contains(Cell neighbour) const {
        const auto bit = std::ranges::find(offsets, neighbour) - offsets.begin();
        return (bits_ & (1U << static_cast<unsigned>(bit))) != 0;
    }

    std::uint8_t bits() const { return bits_; }

    bool operator==(const NearbyWalls&) const = default;

private:
    /// The first two cast shadows. The others matter only to a wall.
    static constexpr std::array<Cell, 6> offsets{
        {{0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
    static constexpr std::size_t shadowCasters = 2;

    std::uint8_t bits_ = 0;
};

/// All that the picture of a square's floor, goal or wall depends on. Few looks occur, so a board
/// of any size can be copied together from a cache of them.
struct SquareLook {
    static constexpr int grains = 4;

    bool isFloor = false;
    bool isGoal = false;
    bool isWall = false;
    NearbyWalls walls{};
    /// Below `grains`. It varies the shades, so that stone does not look stamped.
    std::uint8_t grain = 0;

    /// Equal only for equal looks.
    unsigned key() const {
        const unsigned kind = (isFloor ? 4U : 0U) | (isGoal ? 2U : 0U) | (isWall ? 1U : 0U);
        return kind << 16U | unsigned{walls.bits()} << 8U | grain;
    }
};

} // namespace quartet::sokoban
