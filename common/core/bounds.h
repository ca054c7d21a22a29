#pragma once

#include "common/core/grid.h"

#include <algorithm>

namespace quartet {

struct Bounds {
    Cell corner;
    GridSize size;
};

/// The smallest rectangle round the cells of a grid that are wanted. All zero if none is.
template <typename IsWanted>
Bounds boundsOf(GridSize grid, IsWanted isWanted) {
    Cell first{grid.width, grid.height};
    Cell last{-1, -1};
    grid.forEachCell([&](Cell cell) {
        if (isWanted(cell)) {
            first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
            last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        }
    });
    return last.x < 0 ? Bounds{} : Bounds{first, {last.x - first.x + 1, last.y - first.y + 1}};
}

} // namespace quartet
