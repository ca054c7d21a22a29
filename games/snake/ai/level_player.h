#pragma once

#include "common/core/player.h"
#include "common/core/random.h"
#include "common/core/step_clock.h"
#include "games/snake/rules/level.h"

namespace quartet::snake {

/// Plays a level as a careful person would, to prove that it can be won and to set its stars. It
/// sees only the field and the goal, goes for what is nearest, and takes time to notice new food.
class LevelPlayer final : public Player {
public:
    static constexpr Duration reactionTime = std::chrono::milliseconds(400);

    LevelPlayer(Duration stepLength, std::uint64_t seed)
        : reactionSteps_(static_cast<int>(reactionTime / stepLength)), random_(seed) {}

    std::optional<Action> act(const Simulation& simulation) override;

private:
    int reactionSteps_;
    Random random_;
    int score_ = 0;
    /// The step on which that last rose.
    int gainedAt_ = 0;
};

/// For a level that LevelPlayer usually wins in so many steps.
StarLimits starLimitsAround(int steps);

} // namespace quartet::snake
