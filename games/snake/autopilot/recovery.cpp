#include "games/snake/autopilot/recovery.h"

#include "games/snake/autopilot/flood.h"
#include "games/snake/autopilot/meal_search.h"
#include "games/snake/autopilot/walk.h"

namespace quartet::snake {
namespace {

/// While no food is safe, it walks this far before it looks again.
constexpr int strollLength = 6;

std::optional<Path> safeRouteToFood(const Field& field, const Position& position) {
    const Flood flood(field.neighbours(), position.head(), vacancies(field, position));
    return flood.routeToFood(
        position, [&](const Path& route) { return hasWayOut(field, position.after(route)); });
}

/// A step that leaves a way out, or else the first step of the longest walk.
Path lastResort(const Field& field, const Lanes& lanes, const Position& position) {
    const Timetable vacancy = vacancies(field, position);
    Path anyStep;
    for (const Square next : field.neighbours()[position.head()]) {
        if (vacancy[next] <= 1) {
            anyStep = {next};
            if (hasWayOut(field, position.after(anyStep))) {
                return anyStep;
            }
        }
    }
    const Walk walk = searchWalk(field, lanes, position, position.length(), Walk::Steps::Anywhere);
    return walk.route.empty() ? anyStep : Path{walk.route.front()};
}

/// Along the lanes, until the last step that was off them has left the body.
Walk walkOntoLanes(const Field& field, const Lanes& lanes, const Position& position) {
    const int length = std::max(1, position.length() - lanes.lengthCarried(position.body));
    return searchWalk(field, lanes, position, length, Walk::Steps::OnLanes);
}

std::optional<Path> mealOnTheWay(const Field& field, const Lanes& lanes, const Position& position) {
    Path route =
        searchMeal(lanes, position, mealVacancies(field, lanes, position), Pockets::Priced);
    if (route.empty() || !walkOntoLanes(field, lanes, position.after(route)).survives) {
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
std::optional<Path> bestLap(const Field& field, std::span<const Lanes> choices,
                            const Position& position) {
    std::optional<Path> best;
    int fewest = never;
    for (const Lanes& lanes : choices) {
        Walk lap = searchWalk(field, lanes, position, position.length(), Walk::Steps::Anywhere);
        const int count = stepsOffLanes(choices, position.after(lap.route).body);
        if (lap.survives && count < fewest) {
            best = std::move(lap.route);
            fewest = count;
        }
    }
    return best;
}

} // namespace

Path recover(const Field& field, std::span<const Lanes> choices, const Position& position) {
    const Lanes& nearest = *std::ranges::max_element(
        choices, {}, [&](const Lanes& lanes) { return lanes.lengthCarried(position.body); });
    if (auto meal = mealOnTheWay(field, nearest, position)) {
        return std::move(*meal);
    }
    for (const Lanes& lanes : choices) {
        // A body that is on the lanes already has come here because they lead to no meal.
        if (lanes.lengthCarried(position.body) < position.length()) {
            if (Walk walk = walkOntoLanes(field, lanes, position); walk.survives) {
                return std::move(walk.route);
            }
        }
    }
    const std::optional<Path> lap = bestLap(field, choices, position);
    if (lap &&
        stepsOffLanes(choices, position.after(*lap).body) < stepsOffLanes(choices, position.body)) {
        return *lap;
    }
    // The lanes are out of reach for now. A meal is progress too, and changes the position.
    if (auto meal = safeRouteToFood(field, position)) {
        return std::move(*meal);
    }
    return lap ? *lap : lastResort(field, nearest, position);
}

Path forage(const Field& field, const Lanes& lanes, const Position& position) {
    if (auto meal = safeRouteToFood(field, position)) {
        return std::move(*meal);
    }
    if (Walk stroll = searchWalk(field, lanes, position, strollLength, Walk::Steps::Anywhere);
        stroll.survives) {
        return std::move(stroll.route);
    }
    return lastResort(field, lanes, position);
}

} // namespace quartet::snake
