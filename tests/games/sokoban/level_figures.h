#pragma once

#include "games/sokoban/ai/generator/backward_search.h"
#include "games/sokoban/ai/generator/measure.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace quartet::testing {

inline sokoban::Measure measureBest(const sokoban::Board& board,
                                    sokoban::generator::Metric metric) {
    const auto puzzle = sokoban::generator::Puzzle::fromBoard(board);
    if (!puzzle) {
        throw std::length_error("the board is too large for an exhaustive search");
    }
    return sokoban::measure(board, bestSolution(*puzzle, metric));
}

/// The lower one, if two items share the middle.
template <typename Items, typename Figure>
auto medianOf(const Items& items, Figure figure) {
    std::vector<std::ranges::range_value_t<Items>> sorted(items.begin(), items.end());
    std::ranges::sort(sorted, {}, figure);
    return std::invoke(figure, sorted.at((sorted.size() - 1) / 2));
}

/// The same for all eight ways to turn or mirror the floor, whatever stands on it.
inline std::vector<std::pair<int, int>> shapeOf(const sokoban::Board& board) {
    std::array<std::vector<std::pair<int, int>>, 8> images;
    for (unsigned way = 0; way < images.size(); ++way) {
        auto& image = images.at(way);
        board.size.forEachCell([&](Cell cell) {
            const int x = (way & 1U) != 0 ? -cell.x : cell.x;
            const int y = (way & 2U) != 0 ? -cell.y : cell.y;
            if (board.floor.contains(cell)) {
                image.push_back((way & 4U) != 0 ? std::pair(y, x) : std::pair(x, y));
            }
        });
        std::ranges::sort(image);
        const auto [firstX, firstY] = image.front();
        for (auto& [x, y] : image) {
            x -= firstX;
            y -= firstY;
        }
    }
    return std::ranges::min(images);
}

} // namespace quartet::testing
