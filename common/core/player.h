#pragma once

#include "common/core/simulation.h"

#include <functional>

namespace quartet {

/// Whatever decides one seat's actions: a person's keys or pad, an autopilot, a bot, a recording.
/// A session makes a step once all its players are ready, so none learns another's action early.
class Player {
public:
    virtual ~Player() = default;

    /// The next action will be wanted: a player that thinks in the background may begin.
    /// It can be told more than once for the same step.
    virtual void prepare(const Simulation& /*game*/) {}
    virtual bool isReady() const { return true; }
    /// What a view may show of that. Over a network, a choice is known of before it arrives.
    virtual bool hasChosen() const { return isReady(); }
    /// The game has gone to another position, so whatever it has thought is void.
    virtual void startOver() {}
    /// Called once a step, when every player is ready. Without an action, the step is not made.
    virtual std::optional<Action> act(const Simulation& game) = 0;

    /// The listener learns that isReady() has become true by itself.
    void setListener(std::function<void()> listener) { listener_ = std::move(listener); }

protected:
    void announceReady() const { listener_(); }

private:
    std::function<void()> listener_ = [] {};
};

/// Repeats what a seat once did.
class RecordedPlayer final : public Player {
public:
    explicit RecordedPlayer(const Track& track) : reader_(track) {}

    std::optional<Action> act(const Simulation& /*game*/) override { return reader_.next(); }

private:
    Track::Reader reader_;
};

} // namespace quartet
