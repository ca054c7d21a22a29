#pragma once

#include "games/snake/ai/lanes.h"
#include "games/snake/ai/planning_autopilot.h"

namespace quartet::snake {

/// Fills the board by keeping to the lanes. docs/dev/autopilot.md has the argument.
class Perfect final : public PlanningAutopilot {
private:
    RoutePlan plan(const BoardGraph& graph, const Position& position) override;

    Board board_;
    /// In both directions, because a long snake that a person steered may be unable to turn round.
    std::vector<Lanes> lanes_;
};

} // namespace quartet::snake
