#pragma once

#include "common/core/bounds.h"
#include "games/sokoban/ai/generator/backward_search.h"
#include "games/sokoban/ai/generator/measure.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>
#include <stdexcept>

namespace quartet::testing {

/// None if the floor does not fit a frame.
inline std::optional<sokoban::generator::Puzzle> puzzleOf(const sokoban::Board& board) {
    using namespace sokoban::generator;
    constexpr int mostSquares = std::numeric_limits<SquareSet>::digits;
    const Bounds bounds =
        boundsOf(board.size, [&](Cell cell) { return board.floor.contains(cell); });
    const Cell first = bounds.corner;
    Puzzle puzzle{.frame = bounds.size};
    if (puzzle.frame.area() > mostSquares || puzzle.frame.width == mostSquares) {
        return std::nullopt;
    }
    board.size.forEachCell([&](Cell cell) {
        if (board.floor.contains(cell)) {
            const SquareSet square = squareAt(puzzle.frame, {cell.x - first.x, cell.y - first.y});
            puzzle.floor |= square;
            puzzle.goals |= board.goals.contains(cell) ? square : 0;
            puzzle.boxes |= board.boxes.contains(cell) ? square : 0;
            puzzle.keeper |= board.keeper == cell ? square : 0;
        }
    });
    return puzzle;
}

inline sokoban::Metrics measureBest(const sokoban::Board& board,
                                    sokoban::generator::Metric metric) {
    const auto puzzle = puzzleOf(board);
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
