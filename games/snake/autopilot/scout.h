#pragma once

#include "games/snake/autopilot/planner.h"

namespace quartet::snake {

/// The classic autopilot: it takes the shortest way to the apple if it could still reach its tail
/// afterwards, and otherwise plays for time. It seldom dies, but often ends up going in circles.
class Scout final : public Planner {
private:
    Plan plan(const Field& field, const Position& position) override;
};

} // namespace quartet::snake
