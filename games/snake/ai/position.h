#pragma once

#include "games/snake/ai/board_graph.h"

#include <limits>
#include <span>

namespace quartet::snake {

/// A number of steps for every square.
using StepCounts = std::vector<int>;

/// Later than any route ends, and still safe to add to.
inline constexpr int never = std::numeric_limits<int>::max() / 2;

/// A real position, or one that an autopilot imagines.
struct Position {
    /// Head first.
    Path body;
    Path foods;
    Path rocks;

    Square head() const { return body.front(); }
    Square tail() const { return body.back(); }
    int length() const { return static_cast<int>(body.size()); }
    bool fills(const BoardGraph& graph) const { return body.size() + rocks.size() >= graph.area(); }
    bool hasFoodOn(Square square) const { return std::ranges::find(foods, square) != foods.end(); }

    /// Moves the snake along a route, growing by one for each food.
    void advance(std::span<const Square> route);
    Position after(std::span<const Square> route) const;

    bool operator==(const Position&) const = default;
};

/// The first step on which the head may enter each square if the snake eats nothing before: 0 for
/// an empty square, `never` for a rock.
StepCounts vacancies(const BoardGraph& graph, const Position& position);

/// The neighbours that the head may enter now.
AdjacentSquares openSteps(const BoardGraph& graph, const Position& position);

} // namespace quartet::snake
