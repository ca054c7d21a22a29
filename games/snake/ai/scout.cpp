#include "games/snake/ai/scout.h"

#include "games/snake/ai/flood.h"

namespace quartet::snake {
namespace {

/// Scout takes the body for a wall, all but the tip of the tail.
Flood floodFromHead(const Field& field, const Position& position) {
    Timetable vacancy = vacancies(field, position);
    const int tailLeaves = vacancy[position.tail()];
    std::ranges::replace_if(vacancy, [&](int step) { return step > tailLeaves; }, never);
    return {field.neighbours(), position.head(), vacancy};
}

bool reachesTailAfter(const Field& field, const Position& position, const Path& route) {
    const Position later = position.after(route);
    return later.fills(field) || floodFromHead(field, later).reaches(later.tail());
}

int distanceToFood(const Field& field, const Position& position, Square square) {
    const Board& board = field.board();
    const auto along = [&](int gap, int side) {
        return board.edges == Edges::Wrap ? std::min(gap, side - gap) : gap;
    };
    const Cell from = field.cellOf(square);
    int nearest = never;
    for (const Square food : position.foods) {
        const Cell to = field.cellOf(food);
        nearest = std::min(nearest, along(std::abs(to.x - from.x), board.size.width) +
                                        along(std::abs(to.y - from.y), board.size.height));
    }
    return nearest;
}

} // namespace

std::optional<Path> safeRouteToFood(const Field& field, const Position& position) {
    const Flood flood = floodFromHead(field, position);
    for (const Square square : flood.reached()) {
        if (square != position.head() && position.hasFoodOn(square)) {
            if (Path route = flood.routeTo(square); reachesTailAfter(field, position, route)) {
                return route;
            }
        }
    }
    return std::nullopt;
}

std::optional<Square> safeStepAwayFromFood(const Field& field, const Position& position) {
    std::optional<Square> farthest;
    int greatestDistance = -1;
    for (const Square next : openSteps(field, position)) {
        const int distance = distanceToFood(field, position, next);
        if (distance > greatestDistance && reachesTailAfter(field, position, {next})) {
            farthest = next;
            greatestDistance = distance;
        }
    }
    return farthest;
}

Plan Scout::plan(const Field& field, const Position& position) {
    if (auto route = safeRouteToFood(field, position)) {
        return {std::move(*route)};
    }
    if (const auto step = safeStepAwayFromFood(field, position)) {
        return {{*step}};
    }
    const Flood flood = floodFromHead(field, position);
    if (position.tail() != position.head() && flood.reaches(position.tail())) {
        return {{flood.routeTo(position.tail()).front()}};
    }
    const Links steps = openSteps(field, position);
    return steps.empty() ? Plan{} : Plan{{steps.front()}};
}

} // namespace quartet::snake
