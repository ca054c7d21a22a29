#pragma once

#include "common/core/player.h"
#include "games/snake/ai/autopilot.h"

namespace quartet::snake {

/// An autopilot in Snake's seat. It gives no action once it has stopped making progress.
class AutopilotPlayer final : public Player {
public:
    explicit AutopilotPlayer(Strategy strategy) : autopilot_(makeAutopilot(strategy)) {}

    const Autopilot& autopilot() const { return *autopilot_; }

    std::optional<Action> act(const Simulation& game) override {
        if (autopilot_->isStuck()) {
            return std::nullopt;
        }
        return actionFor(autopilot_->choose(sightOf(static_cast<const Game&>(game))), true);
    }

private:
    std::unique_ptr<Autopilot> autopilot_;
};

} // namespace quartet::snake
