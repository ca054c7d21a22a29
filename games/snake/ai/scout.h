#pragma once

#include "games/snake/ai/planner.h"

namespace quartet::snake {

/// The shortest route to the nearest food from which the snake could still reach its tail.
std::optional<Path> safeRouteToFood(const Field& field, const Position& position);

/// Of the steps from which the snake could still reach its tail, the one farthest from any food.
/// Keeping away lets the body unwind, which may open a safe route.
std::optional<Square> safeStepAwayFromFood(const Field& field, const Position& position);

/// The classic autopilot: it takes the shortest way to the apple if it could still reach its tail
/// afterwards, and otherwise plays for time. It seldom dies, but often ends up going in circles.
class Scout final : public Planner {
private:
    Plan plan(const Field& field, const Position& position) override;
};

} // namespace quartet::snake
