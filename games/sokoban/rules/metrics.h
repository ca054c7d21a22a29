#pragma once

#include <array>

namespace quartet::sokoban {

/// The figures that solutions are compared by.
struct Metrics {
    int moves = 0;
    int pushes = 0;
    /// Runs of pushes that take one box in one direction without a step between.
    int boxLines = 0;
    /// How often a box is pushed other than the one pushed last. The first push counts.
    int boxChanges = 0;

    /// Less is better in both.
    std::array<int, 4> byMoves() const { return {moves, pushes, boxLines, boxChanges}; }
    std::array<int, 4> byPushes() const { return {pushes, moves, boxLines, boxChanges}; }

    bool operator==(const Metrics&) const = default;
};

class Line;

/// Of the moves made. In reverse, pulls count as pushes.
Metrics metricsOf(const Line& line);

} // namespace quartet::sokoban
