#include "games/snake/ai/scout.h"

#include "games/snake/ai/flood_fill.h"

#include <cstdlib>

namespace quartet::snake {
namespace {

/// Scout takes the body for a wall, all but the tip of the tail.
FloodFill floodFromHead(const BoardGraph& graph, const Position& position) {
    StepCounts vacancy = vacancies(graph, position);
    const int tailLeaves = vacancy[position.tail()];
    std::ranges::replace_if(vacancy, [&](int step) { return step > tailLeaves; }, never);
    return {graph.neighbours(), position.head(), vacancy};
}

bool reachesTailAfter(const BoardGraph& graph, const Position& position, const Path& route) {
    const Position later = position.after(route);
    return later.fills(graph) || floodFromHead(graph, later).reaches(later.tail());
}

int distanceToFood(const BoardGraph& graph, const Position& position, Square square) {
    const Board& board = graph.board();
    const auto along = [&](int gap, int side) {
        return board.edges == Edges::Wrap ? std::min(gap, side - gap) : gap;
    };
    const Cell from = graph.cellOf(square);
    int nearest = never;
    for (const Square food : position.foods) {
        const Cell to = graph.cellOf(food);
        nearest = std::min(nearest, along(std::abs(to.x - from.x), board.size.width) +
                                        along(std::abs(to.y - from.y), board.size.height));
    }
    return nearest;
}

} // namespace

std::optional<Path> safeRouteToFood(const BoardGraph& graph, const Position& position) {
    const FloodFill flood = floodFromHead(graph, position);
    for (const Square square : flood.reached()) {
        if (square != position.head() && position.hasFoodOn(square)) {
            if (Path route = flood.routeTo(square); reachesTailAfter(graph, position, route)) {
                return route;
            }
        }
    }
    return std::nullopt;
}

std::optional<Square> safeStepAwayFromFood(const BoardGraph& graph, const Position& position) {
    std::optional<Square> farthest;
    int greatestDistance = -1;
    for (const Square next : openSteps(graph, position)) {
        const int distance = distanceToFood(graph, position, next);
        if (distance > greatestDistance && reachesTailAfter(graph, position, {next})) {
            farthest = next;
            greatestDistance = distance;
        }
    }
    return farthest;
}

RoutePlan Scout::plan(const BoardGraph& graph, const Position& position) {
    if (auto route = safeRouteToFood(graph, position)) {
        return {std::move(*route)};
    }
    if (const auto step = safeStepAwayFromFood(graph, position)) {
        return {{*step}};
    }
    const FloodFill flood = floodFromHead(graph, position);
    if (position.tail() != position.head() && flood.reaches(position.tail())) {
        return {{flood.routeTo(position.tail()).front()}};
    }
    const AdjacentSquares steps = openSteps(graph, position);
    return steps.empty() ? RoutePlan{} : RoutePlan{{steps.front()}};
}

} // namespace quartet::snake
