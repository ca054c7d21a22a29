#include "games/snake/ai/recovery.h"

#include "games/snake/ai/meal_search.h"
#include "games/snake/ai/scout.h"
#include "games/snake/ai/stalling_route.h"

namespace quartet::snake {
namespace {

/// An escape eats nothing, so Feast looks again for food after this many of its steps.
constexpr std::size_t escapeStepsAtOnce = 4;

/// For a snake that is cut off from its tail: a walk that lasts until the body has moved on, or
/// else a step that leaves a way out, or else the first step of the longest walk.
Path escape(const BoardGraph& graph, const Lanes& lanes, const Position& position) {
    StallingRoute walk = searchStallingRoute(graph, lanes, position, position.length(),
                                             StallingRoute::Steps::Anywhere);
    if (walk.survives) {
        return std::move(walk.route);
    }
    const AdjacentSquares steps = openSteps(graph, position);
    for (const Square next : steps) {
        if (hasWayOut(graph, position.after({&next, 1}))) {
            return {next};
        }
    }
    if (!walk.route.empty()) {
        return {walk.route.front()};
    }
    return steps.empty() ? Path{} : Path{steps.front()};
}

/// Along the lanes, until the last step that was off them has left the body.
StallingRoute walkOntoLanes(const BoardGraph& graph, const Lanes& lanes, const Position& position) {
    const int length = std::max(1, position.length() - lanes.lengthCarried(position.body));
    return searchStallingRoute(graph, lanes, position, length, StallingRoute::Steps::OnLanes);
}

std::optional<Path> mealOnTheWay(const BoardGraph& graph, const Lanes& lanes,
                                 const Position& position) {
    Path route =
        searchMeal(lanes, position, mealVacancies(graph, lanes, position), Pockets::Priced);
    if (route.empty() || !walkOntoLanes(graph, lanes, position.after(route)).survives) {
        return std::nullopt;
    }
    return route;
}

int stepsOffLanes(std::span<const Lanes> choices, const Path& body) {
    int fewest = never;
    for (const Lanes& lanes : choices) {
        int count = 0;
        for (std::size_t place = 1; place < body.size(); ++place) {
            count += lanes.exits()[body[place]].contains(body[place - 1]) ? 0 : 1;
        }
        fewest = std::min(fewest, count);
    }
    return fewest;
}

/// A walk that lays the whole body anew, as near to the lanes as it can.
std::optional<Path> bestLap(const BoardGraph& graph, std::span<const Lanes> choices,
                            const Position& position) {
    std::optional<Path> best;
    int fewest = never;
    for (const Lanes& lanes : choices) {
        StallingRoute lap = searchStallingRoute(graph, lanes, position, position.length(),
                                                StallingRoute::Steps::Anywhere);
        const int count = stepsOffLanes(choices, position.after(lap.route).body);
        if (lap.survives && count < fewest) {
            best = std::move(lap.route);
            fewest = count;
        }
    }
    return best;
}

} // namespace

Path recover(const BoardGraph& graph, std::span<const Lanes> choices, const Position& position) {
    const Lanes& nearest = *std::ranges::max_element(
        choices, {}, [&](const Lanes& lanes) { return lanes.lengthCarried(position.body); });
    if (auto meal = mealOnTheWay(graph, nearest, position)) {
        return std::move(*meal);
    }
    for (const Lanes& lanes : choices) {
        // A body that is on the lanes already has come here because they lead to no meal.
        if (lanes.lengthCarried(position.body) < position.length()) {
            if (StallingRoute walk = walkOntoLanes(graph, lanes, position); walk.survives) {
                return std::move(walk.route);
            }
        }
    }
    const std::optional<Path> lap = bestLap(graph, choices, position);
    if (lap &&
        stepsOffLanes(choices, position.after(*lap).body) < stepsOffLanes(choices, position.body)) {
        return *lap;
    }
    // The lanes are out of reach for now. A meal is progress too, and changes the position.
    if (auto meal = safeRouteToFood(graph, position)) {
        return std::move(*meal);
    }
    return lap ? *lap : escape(graph, nearest, position);
}

Path forage(const BoardGraph& graph, const Lanes& lanes, const Position& position) {
    if (auto meal = safeRouteToFood(graph, position)) {
        return std::move(*meal);
    }
    if (const auto step = safeStepAwayFromFood(graph, position)) {
        return {*step};
    }
    Path route = escape(graph, lanes, position);
    route.resize(std::min(route.size(), escapeStepsAtOnce));
    return route;
}

} // namespace quartet::snake
