#include "games/snake/ai/perfect.h"

#include "games/snake/ai/hamiltonian_route.h"
#include "games/snake/ai/meal_search.h"
#include "games/snake/ai/pockets.h"
#include "games/snake/ai/recovery.h"

namespace quartet::snake {
namespace {

/// Under the lenient rule, being on the lanes is the whole guarantee.
RoutePlan planLeniently(const Lanes& lanes, const Position& position, const StepCounts& vacancy) {
    Path route = searchMeal(lanes, position, vacancy, Pockets::Priced);
    return {route.empty() ? hamiltonianRouteToApple(lanes, position, vacancy) : std::move(route),
            true};
}

/// Under the strict rule the head dies if it catches up with the tail, so no meal may leave a
/// pocket. The route is empty if there is a pocket now and the search cannot get rid of it.
RoutePlan planStrictly(const Lanes& lanes, const Position& position, const StepCounts& vacancy) {
    const bool hasTwins = lanes.twins().has_value();
    if (hasTwins && position.body.size() + 1 == vacancy.size()) {
        return {};
    }
    Path route = searchMeal(lanes, position, vacancy, Pockets::Forbidden);
    if (route.empty() && expectedWait(lanes, position.body) == 0) {
        route = hamiltonianRouteToApple(lanes, position, vacancy);
    }
    return {std::move(route), !hasTwins};
}

} // namespace

RoutePlan Perfect::plan(const BoardGraph& graph, const Position& position) {
    if (lanes_.empty() || graph.board() != board_) {
        board_ = graph.board();
        lanes_ = {{graph, Lanes::Traffic::Usual}, {graph, Lanes::Traffic::Reversed}};
    }
    if (board_.isFeast || position.foods.size() != 1 || !position.rocks.empty()) {
        return {forage(graph, lanes_.front(), position)};
    }
    for (const Lanes& lanes : lanes_) {
        if (lanes.lengthCarried(position.body) == position.length()) {
            const StepCounts vacancy = mealVacancies(graph, lanes, position);
            RoutePlan meal = board_.tail == TailRule::Lenient
                                 ? planLeniently(lanes, position, vacancy)
                                 : planStrictly(lanes, position, vacancy);
            if (!meal.route.empty()) {
                return meal;
            }
        }
    }
    return {recover(graph, lanes_, position)};
}

} // namespace quartet::snake
