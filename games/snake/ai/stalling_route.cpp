#include "games/snake/ai/stalling_route.h"

#include "games/snake/ai/flood_fill.h"
#include "games/snake/ai/shape_cost.h"

namespace quartet::snake {
namespace {

constexpr float offLaneCost = 4;

// These bound the time of a search: a longer walk gets a narrower beam.
constexpr int nodesPerSearch = 20000;
constexpr int widestBeam = 128;
constexpr std::size_t endsToCheck = 8;

/// A meal holds the tail back, so a route that is timed to the tail must not pass over food.
StepCounts fastingVacancies(const BoardGraph& graph, const Position& position) {
    StepCounts vacancy = vacancies(graph, position);
    for (const Square food : position.foods) {
        vacancy[food] = never;
    }
    return vacancy;
}

} // namespace

bool hasWayOut(const BoardGraph& graph, const Position& position) {
    if (position.length() == 1 || position.fills(graph)) {
        return true;
    }
    const FloodFill flood(graph.neighbours(), position.head(), fastingVacancies(graph, position));
    return std::any_of(position.body.begin() + 1, position.body.end(),
                       [&](Square square) { return flood.reaches(square); });
}

StallingRoute searchStallingRoute(const BoardGraph& graph, const Lanes& lanes,
                                  const Position& position, int length,
                                  StallingRoute::Steps steps) {
    const StepCounts vacancy = fastingVacancies(graph, position);
    const ShapeCost shapeCost(lanes, vacancy, position.length());
    BeamSearch beam(steps == StallingRoute::Steps::OnLanes ? lanes.exits() : graph.neighbours(),
                    vacancy, position.head());
    const auto evaluate = [&](const BeamSearch::Node& node, Square next) {
        const bool isLane = lanes.exits()[node.square].contains(next);
        const float cost =
            node.evaluation.cost +
            (isLane ? shapeCost.ofStep(beam, node, next, beam.steps()) : offLaneCost);
        return std::optional<BeamSearch::Evaluation>({cost, cost});
    };
    const int width = std::min(widestBeam, 1 + nodesPerSearch / length);
    while (beam.steps() < length) {
        if (!beam.grow(width, evaluate)) {
            return {beam.routeOf(beam.nodes().front())};
        }
    }

    std::vector ends(beam.nodes().begin(), beam.nodes().end());
    std::ranges::sort(ends, {}, &BeamSearch::Node::order);
    ends.resize(std::min(ends.size(), endsToCheck));
    for (const BeamSearch::Node& end : ends) {
        if (Path route = beam.routeOf(end); hasWayOut(graph, position.after(route))) {
            return {std::move(route), true};
        }
    }
    return {beam.routeOf(ends.front())};
}

} // namespace quartet::snake
