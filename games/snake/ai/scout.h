#pragma once

#include "games/snake/ai/planning_autopilot.h"

namespace quartet::snake {

/// The shortest route to the nearest food from which the snake could still reach its tail.
std::optional<Path> safeRouteToFood(const BoardGraph& graph, const Position& position);

/// Of the steps from which the snake could still reach its tail, the one farthest from any food.
/// Keeping away lets the body unwind, which may open a safe route.
std::optional<Square> safeStepAwayFromFood(const BoardGraph& graph, const Position& position);

/// The classic autopilot: it takes the shortest way to the apple if it could still reach its tail
/// afterwards, and otherwise plays for time. It seldom dies, but often ends up going in circles.
class Scout final : public PlanningAutopilot {
private:
    RoutePlan plan(const BoardGraph& graph, const Position& position) override;
};

} // namespace quartet::snake
