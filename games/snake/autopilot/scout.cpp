#include "games/snake/autopilot/scout.h"

#include "games/snake/autopilot/flood.h"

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

/// Keeping away from the apple lets the body unwind, which may open a safe way to it.
std::optional<Square> safeStepFarthestFromFood(const Field& field, const Position& position,
                                               const Flood& flood) {
    std::optional<Square> farthest;
    int greatestDistance = -1;
    for (const Square next : field.neighbours()[position.head()]) {
        const int distance = distanceToFood(field, position, next);
        if (flood.stepsTo(next) == 1 && distance > greatestDistance &&
            reachesTailAfter(field, position, {next})) {
            farthest = next;
            greatestDistance = distance;
        }
    }
    return farthest;
}

} // namespace

Plan Scout::plan(const Field& field, const Position& position) {
    const Flood flood = floodFromHead(field, position);
    const auto isSafeRoute = [&](const Path& route) {
        return reachesTailAfter(field, position, route);
    };
    if (auto route = flood.routeToFood(position, isSafeRoute)) {
        return {std::move(*route)};
    }
    if (const auto step = safeStepFarthestFromFood(field, position, flood)) {
        return {{*step}};
    }
    if (position.tail() != position.head() && flood.reaches(position.tail())) {
        return {{flood.routeTo(position.tail()).front()}};
    }
    // Any move that is not fatal at once. The flood lists the head, and then its open neighbours.
    return flood.reached().size() > 1 ? Plan{{flood.reached()[1]}} : Plan{};
}

} // namespace quartet::snake
