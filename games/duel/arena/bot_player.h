#pragma once

#include "common/core/player.h"
#include "games/duel/arena/entrant.h"

namespace quartet::duel {

/// What a bot did with one turn. A built-in bot has only a move and a time.
struct Answer {
    Move move;
    /// An outside bot's is processor time, where that is measured.
    std::chrono::milliseconds time{};
    QByteArray request{};
    QByteArray reply{};
    QByteArray errorOutput{};
    /// The reply's `debug` field.
    QString debug{};
    /// What exactly led to a forfeit, in the user's language.
    QString complaint{};
};

/// A bot in one seat of one match. It blocks while it thinks, and gives no action once it has been
/// stopped. It is asked and destroyed on one thread, and may first be asked at any turn.
class BotPlayer : public Player {
public:
    std::optional<Action> act(const Simulation& game) final;

    bool isStopped() const { return stop_.stop_requested(); }
    const Answer& lastAnswer() const { return lastAnswer_; }

protected:
    explicit BotPlayer(std::stop_token stop) : stop_(std::move(stop)) {}

private:
    /// After a stop the answer means nothing.
    virtual Answer answer(const Game& game, const std::stop_token& stop) = 0;

    std::stop_token stop_;
    Answer lastAnswer_;
};

std::shared_ptr<BotPlayer> makeBotPlayer(const Entrant& entrant, Side side, std::uint64_t seed,
                                         std::stop_token stop = {});

} // namespace quartet::duel
