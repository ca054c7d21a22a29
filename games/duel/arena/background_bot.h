#pragma once

#include "common/platform/task.h"
#include "games/duel/arena/bot_player.h"

namespace quartet::duel {

/// A bot that thinks on a thread of its own, so that a window never waits for it.
/// Destroying it cancels the thought promptly, and ends the bot's processes.
class BackgroundBot final : public Player {
public:
    BackgroundBot(Entrant entrant, Side side, std::uint64_t seed)
        : entrant_(std::move(entrant)), side_(side), seed_(seed) {}
    ~BackgroundBot() override;
    Q_DISABLE_COPY_MOVE(BackgroundBot)

    void prepare(const Simulation& game) override;
    void startOver() override;
    bool isReady() const override { return action_.has_value(); }
    std::optional<Action> act(const Simulation& /*game*/) override {
        return std::exchange(action_, std::nullopt);
    }

private:
    Entrant entrant_;
    Side side_;
    std::uint64_t seed_;
    std::optional<Action> action_;
    std::stop_source stop_;
    /// It lives on the task's thread, from the first thought on.
    std::shared_ptr<BotPlayer> bot_;
    /// Last, so that its thread has ended before the rest goes.
    Task task_;
};

} // namespace quartet::duel
