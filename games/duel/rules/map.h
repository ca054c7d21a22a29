#pragma once

#include "common/core/grid.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace quartet::duel {

/// Blue starts at the bottom left, red at the top right.
enum class Side { Blue, Red };

inline constexpr std::array bothSides{Side::Blue, Side::Red};

constexpr Side other(Side side) {
    return side == Side::Blue ? Side::Red : Side::Blue;
}

/// One value for each side.
template <typename Value>
struct BySide {
    Value blue{};
    Value red{};

    constexpr Value& operator[](Side side) { return side == Side::Blue ? blue : red; }
    constexpr const Value& operator[](Side side) const { return side == Side::Blue ? blue : red; }
    bool operator==(const BySide&) const = default;
};

/// The ground inside the outer wall. Its cells count from 0; whatever lies outside is wall.
struct Map {
    static constexpr GridSize usualSize{12, 11};
    /// Botzone's boards are at most this large.
    static constexpr GridSize largestSize{12, 16};

    GridSize size = usualSize;
    CellSet walls{size};

    bool isOpen(Cell cell) const { return size.contains(cell) && !walls.contains(cell); }
    Cell start(Side side) const {
        return side == Side::Blue ? Cell{0, size.height - 1} : Cell{size.width - 1, 0};
    }
    /// The cell that half a turn about the centre takes this one to.
    Cell mirrored(Cell cell) const { return {size.width - 1 - cell.x, size.height - 1 - cell.y}; }
    bool startsAreConnected() const;

    bool operator==(const Map&) const = default;
};

/// A map of the usual size with an even number of point-symmetric walls, and connected starts.
Map randomMap(int wallCount, std::uint64_t seed);
/// One of Botzone's ten shapes, with walls as its judge places them: all open cells are connected.
Map botzoneMap(std::uint64_t seed);

/// Throws InvalidData unless a map may have this size.
void checkMapSize(GridSize size);

/// Rows of `.` and `#`, joined by `/`.
std::string layoutOf(const Map& map);
/// Throws InvalidData unless the text is a map of an allowed size with both starts open.
Map mapFromLayout(std::string_view layout);

} // namespace quartet::duel
