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

    /// Is told, on the owner's thread, why the bot cannot play, such as a source that does not
    /// build. The bot then waits for tryAgain(). Without a listener it forfeits instead.
    void setProblemListener(std::function<void(const QString&)> listener) {
        problemListener_ = std::move(listener);
    }
    void tryAgain();

    Protocol protocol() const { return entrant_.program.protocol; }
    /// What came with the latest action.
    const Answer& lastAnswer() const { return answer_; }

    void prepare(const Simulation& game) override;
    void startOver() override;
    bool isReady() const override { return action_.has_value(); }
    std::optional<Action> act(const Simulation& /*game*/) override {
        return std::exchange(action_, std::nullopt);
    }

private:
    struct Thought {
        std::optional<Action> action{};
        Answer answer{};
        std::optional<QString> problem{};
    };

    Thought think(const Game& game, bool reportsProblems, const std::stop_token& stop);

    Entrant entrant_;
    Side side_;
    std::uint64_t seed_;
    std::optional<Action> action_;
    Answer answer_;
    std::function<void(const QString&)> problemListener_;
    /// The position in which it met a problem.
    std::optional<Game> stuckAt_;
    std::stop_source stop_;
    /// It lives on the task's thread, from the first thought on.
    std::shared_ptr<BotPlayer> bot_;
    /// Last, so that its thread has ended before the rest goes.
    Task task_;
};

} // namespace quartet::duel
