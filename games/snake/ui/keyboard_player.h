#pragma once

#include "games/shared/snakes/turn_queue.h"
#include "games/snake/ui/pilot.h"

namespace quartet::snake {

/// The person in Snake's seat, who steers or hands over to the autopilot.
class KeyboardPlayer final : public Player {
public:
    TurnQueue& turns() { return turns_; }
    Pilot& pilot() { return pilot_; }

    std::optional<Action> act(const Simulation& simulation) override {
        const auto& game = static_cast<const Game&>(simulation);
        return pilot_.isOn() ? pilot_.act(game) : actionFor(turns_.take(game.heading()));
    }

private:
    TurnQueue turns_;
    Pilot pilot_;
};

} // namespace quartet::snake
