#include "games/snake/ai/walk.h"

#include "games/snake/ai/flood.h"
#include "games/snake/ai/untidiness.h"

namespace quartet::snake {
namespace {

constexpr float offLaneCost = 4;

// These bound the time of a search: a longer walk gets a narrower beam.
constexpr int tipsPerWalk = 20000;
constexpr int widestBeam = 128;
constexpr std::size_t endsToCheck = 8;

/// A meal holds the tail back, so a route that is timed to the tail must not pass over food.
Timetable fastingVacancies(const Field& field, const Position& position) {
    Timetable vacancy = vacancies(field, position);
    for (const Square food : position.foods) {
        vacancy[food] = never;
    }
    return vacancy;
}

} // namespace

bool hasWayOut(const Field& field, const Position& position) {
    if (position.length() == 1 || position.fills(field)) {
        return true;
    }
    const Flood flood(field.neighbours(), position.head(), fastingVacancies(field, position));
    return std::any_of(position.body.begin() + 1, position.body.end(),
                       [&](Square square) { return flood.reaches(square); });
}

Walk searchWalk(const Field& field, const Lanes& lanes, const Position& position, int length,
                Walk::Steps steps) {
    const Timetable vacancy = fastingVacancies(field, position);
    const Untidiness untidiness(lanes, vacancy, position.length());
    Beam beam(steps == Walk::Steps::OnLanes ? lanes.exits() : field.neighbours(), vacancy,
              position.head());
    const auto rate = [&](const Beam::Tip& tip, Square next) {
        const bool isLane = lanes.exits()[tip.square].contains(next);
        const float cost =
            tip.rating.cost +
            (isLane ? untidiness.ofStep(beam, tip, next, beam.steps()) : offLaneCost);
        return std::optional<Beam::Rating>({cost, cost});
    };
    const int width = std::min(widestBeam, 1 + tipsPerWalk / length);
    while (beam.steps() < length) {
        if (!beam.grow(width, rate)) {
            return {beam.routeOf(beam.tips().front())};
        }
    }

    std::vector ends(beam.tips().begin(), beam.tips().end());
    std::ranges::sort(ends, {}, &Beam::Tip::order);
    ends.resize(std::min(ends.size(), endsToCheck));
    for (const Beam::Tip& end : ends) {
        if (Path route = beam.routeOf(end); hasWayOut(field, position.after(route))) {
            return {std::move(route), true};
        }
    }
    return {beam.routeOf(ends.front())};
}

} // namespace quartet::snake
