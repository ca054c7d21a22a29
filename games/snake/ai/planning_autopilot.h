#pragma once

#include "games/snake/ai/autopilot.h"
#include "games/snake/ai/position.h"

namespace quartet::snake {

struct RoutePlan {
    /// Empty if every move is fatal.
    Path route;
    bool isSafe = false;
};

/// What the strategies share: it asks for a plan, and follows it to its end unless the game takes
/// a turn that the plan did not foresee.
class PlanningAutopilot : public Autopilot {
public:
    Direction choose(const Sight& sight) final;
    std::span<const Cell> route() const final { return std::span(route_).subspan(stepsTaken_); }
    bool isSafe() const final { return isSafe_; }
    bool isStuck() const final { return isStuck_; }

private:
    virtual RoutePlan plan(const BoardGraph& graph, const Position& position) = 0;

    std::optional<BoardGraph> graph_;
    /// Where the last move should have led.
    Position expected_;
    std::vector<Cell> route_;
    std::size_t stepsTaken_ = 0;
    std::size_t stepsSinceMeal_ = 0;
    bool isSafe_ = false;
    bool isStuck_ = false;
};

} // namespace quartet::snake
