#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace quartet {

/// Clockwise, which tables of four rely on.
enum class Direction { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down,
                                          Direction::Left};

constexpr Direction clockwise(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction) {
    return clockwise(clockwise(direction));
}

/// A square of a board, counted from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

constexpr Cell offset(Direction direction) {
    constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return offsets.at(static_cast<std::size_t>(direction));
}

constexpr Cell operator+(Cell cell, Direction direction) {
    return {cell.x + offset(direction).x, cell.y + offset(direction).y};
}

constexpr Cell operator-(Cell cell, Direction direction) {
    return cell + opposite(direction);
}

struct GridSize {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }

    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }

    /// The cell's place in reading order.
    constexpr std::size_t indexOf(Cell cell) const {
        const int position = cell.y * width + cell.x;
        return static_cast<std::size_t>(position);
    }

    /// The cell on the board for one that is at most a board's length outside it.
    constexpr Cell wrapped(Cell cell) const {
        return {(cell.x + width) % width, (cell.y + height) % height};
    }

    /// Calls `visit` with every cell, in reading order.
    template <typename Visit>
    constexpr void forEachCell(Visit visit) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                visit(Cell{x, y});
            }
        }
    }

    bool operator==(const GridSize&) const = default;
};

/// A set of a board's cells, with look-up in constant time.
class CellSet {
public:
    explicit CellSet(GridSize size = {})
        : size_(size), members_(static_cast<std::size_t>(size.area())) {}

    /// Cells off the board may be asked about, and are never members.
    bool contains(Cell cell) const {
        return size_.contains(cell) && members_[size_.indexOf(cell)] != 0;
    }
    void insert(Cell cell) { members_[size_.indexOf(cell)] = 1; }
    void erase(Cell cell) { members_[size_.indexOf(cell)] = 0; }

    bool operator==(const CellSet&) const = default;

private:
    GridSize size_;
    /// Bytes, since bits are several times slower to look up.
    std::vector<unsigned char> members_;
};

/// A value for each of a board's cells.
template <typename Value>
class CellMap {
public:
    explicit CellMap(GridSize size = {}, const Value& initial = {})
        : size_(size), values_(static_cast<std::size_t>(size.area()), initial) {}

    Value& operator[](Cell cell) { return values_[size_.indexOf(cell)]; }
    const Value& operator[](Cell cell) const { return values_[size_.indexOf(cell)]; }

private:
    GridSize size_;
    std::vector<Value> values_;
};

} // namespace quartet
