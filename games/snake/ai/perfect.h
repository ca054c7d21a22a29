#pragma once

#include "games/snake/ai/lanes.h"
#include "games/snake/ai/planner.h"

namespace quartet::snake {

/// Fills the board by keeping to the lanes. docs/autopilot.md has the argument.
class Perfect final : public Planner {
private:
    Plan plan(const Field& field, const Position& position) override;

    Board board_;
    /// In both directions, because a long snake that a person steered may be unable to turn round.
    std::vector<Lanes> lanes_;
};

} // namespace quartet::snake
