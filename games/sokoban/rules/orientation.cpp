#include "games/sokoban/rules/orientation.h"

#include "common/core/checksum.h"

#include <algorithm>

namespace quartet::sokoban {

Direction Orientation::apply(Direction direction) const {
    const int quarters = static_cast<int>(direction);
    return static_cast<Direction>(((isMirrored ? 4 - quarters : quarters) + turns) % 4);
}

GridSize Orientation::apply(GridSize size) const {
    return turns % 2 == 0 ? size : GridSize{size.height, size.width};
}

Cell Orientation::apply(Cell cell, GridSize size) const {
    if (isMirrored) {
        cell.x = size.width - 1 - cell.x;
    }
    for (int turn = 0; turn < turns; ++turn) {
        cell = {size.height - 1 - cell.y, cell.x};
        size = {size.height, size.width};
    }
    return cell;
}

CellSet Orientation::apply(const CellSet& cells, GridSize size) const {
    CellSet laid(apply(size));
    size.forEachCell([&](Cell cell) {
        if (cells.contains(cell)) {
            laid.insert(apply(cell, size));
        }
    });
    return laid;
}

Board Orientation::apply(const Board& board) const {
    return {.size = apply(board.size),
            .walls = apply(board.walls, board.size),
            .floor = apply(board.floor, board.size),
            .goals = apply(board.goals, board.size),
            .boxes = apply(board.boxes, board.size),
            .keeper = apply(board.keeper, board.size)};
}

BoardKeys BoardKeys::of(const Board& board) {
    BoardKeys keys;
    for (int number = 0; std::uint64_t& sum : keys.sums) {
        sum = Checksum().add(Orientation::fromNumber(number++).apply(board).toText()).value();
    }
    return keys;
}

std::uint64_t BoardKeys::shape() const {
    return std::ranges::min(sums);
}

std::vector<std::string> BoardKeys::all() const {
    std::vector<std::string> keys(sums.size());
    std::ranges::transform(sums, keys.begin(), Board::keyFor);
    return keys;
}

std::optional<Orientation> BoardKeys::orientationOf(std::string_view key) const {
    const auto number = static_cast<int>(std::ranges::find(sums, Board::sumOf(key)) - sums.begin());
    return number < Orientation::count ? std::optional(Orientation::fromNumber(number))
                                       : std::nullopt;
}

} // namespace quartet::sokoban
