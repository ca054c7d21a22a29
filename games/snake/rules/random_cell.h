#pragma once

#include "common/core/grid.h"
#include "common/core/random.h"

#include <optional>
#include <vector>

namespace quartet::snake {

/// One of the cells that pass the test, each as likely as the next.
template <typename Test>
std::optional<Cell> randomCell(GridSize size, Random& random, Test passes) {
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(size.area()));
    size.forEachCell([&](Cell cell) {
        if (passes(cell)) {
            cells.push_back(cell);
        }
    });
    if (cells.empty()) {
        return std::nullopt;
    }
    return cells[static_cast<std::size_t>(random.below(static_cast<int>(cells.size())))];
}

} // namespace quartet::snake
