#include "games/snake/ai/meal_search.h"

#include "games/snake/ai/arrival_estimator.h"
#include "games/snake/ai/pockets.h"
#include "games/snake/ai/shape_cost.h"

#include <cmath>

namespace quartet::snake {
namespace {

/// How much an early arrival counts against the shape cost when the beam is full.
constexpr float haste = 0.4F;
/// Once there is a route, longer ones are still tried: by these steps, and by a multiple of its
/// expected wait, which is about what they could save.
constexpr int leastPatience = 16;
constexpr float patiencePerWait = 2;
/// Above this side, a shape outlasts more meals and so counts for more.
constexpr float sideOfPlainForesight = 20;

// These bound the time of a search. Each step may spend a share of the nodes that are left, so a
// long search narrows; it also judges fewer of the meals that it finds.
constexpr int nodesPerSearch = 56000;
constexpr int sharesOfNodes = 180;
constexpr int narrowestBeam = 8;
constexpr int stepsPerSkippedStep = 32;
/// Longer routes are rare, and little better than the Hamiltonian cycle.
constexpr int longestRoute = 1400;

float foresightFor(int area) {
    return std::max(1.0F, std::sqrt(static_cast<float>(area)) / sideOfPlainForesight);
}

} // namespace

StepCounts mealVacancies(const BoardGraph& graph, const Lanes& lanes, const Position& position) {
    StepCounts vacancy = vacancies(graph, position);
    // The tail stays put during a meal, and only the meal that wins may leave both twins held.
    const Square apple = position.foods.front();
    const auto twin = lanes.twinOf(apple);
    if (twin && vacancy[*twin] > 0 && position.body.size() + 1 < graph.area()) {
        vacancy[apple] = vacancy[*twin] + 1;
    }
    return vacancy;
}

Path searchMeal(const Lanes& lanes, const Position& position, const StepCounts& vacancy,
                Pockets pockets) {
    const Square apple = position.foods.front();
    const ShapeCost shapeCost(lanes, vacancy, position.length());
    ArrivalEstimator estimator(lanes, vacancy, apple);
    BeamSearch beam(lanes.exits(), vacancy, position.head());
    const auto area = static_cast<int>(vacancy.size());
    int latest = std::min(area, longestRoute);

    const auto evaluate = [&](const BeamSearch::Node& node,
                              Square next) -> std::optional<BeamSearch::Evaluation> {
        if (node.square == apple) {
            return std::nullopt;
        }
        const int step = beam.steps() + 1;
        const int arrival =
            next == apple ? step : estimator.arrival(next, step, node.evaluation.arrival, latest);
        if (arrival > latest) {
            return std::nullopt;
        }
        const float cost = node.evaluation.cost + shapeCost.ofStep(beam, node, next, arrival);
        return {{cost + haste * static_cast<float>(arrival), cost, arrival}};
    };

    const float foresight = foresightFor(area);
    Path best;
    float bestCost = std::numeric_limits<float>::max();
    int nextJudged = 0;
    int nodesLeft = nodesPerSearch;
    while (beam.grow(std::max(narrowestBeam, nodesLeft / sharesOfNodes), evaluate)) {
        nodesLeft -= static_cast<int>(beam.nodes().size());
        const int steps = beam.steps();
        const auto meal = std::ranges::find(beam.nodes(), apple, &BeamSearch::Node::square);
        if (meal == beam.nodes().end() || steps < nextJudged) {
            continue;
        }
        nextJudged = steps + steps / stepsPerSkippedStep;
        const float costWithoutWait = static_cast<float>(steps) + foresight * meal->evaluation.cost;
        if (costWithoutWait >= bestCost) {
            continue;
        }
        Path route = beam.routeOf(*meal);
        const float wait = expectedWait(lanes, position.after(route).body);
        const float cost = costWithoutWait + foresight * wait;
        if (cost < bestCost && (wait == 0 || pockets == Pockets::Priced)) {
            best = std::move(route);
            bestCost = cost;
            const int patience = leastPatience + static_cast<int>(patiencePerWait * wait);
            latest = std::min(steps + patience, longestRoute);
        }
    }
    return best;
}

} // namespace quartet::snake
