#pragma once

#include "games/duel/arena/botzone.h"
#include "games/duel/arena/outside_player.h"

namespace quartet::duel {

/// Hosts a program that speaks Botzone's protocol.
class BotzonePlayer final : public OutsidePlayer {
public:
    BotzonePlayer(const Entrant& entrant, Side side, std::stop_token stop);
    /// Saves the bot's `globaldata`.
    ~BotzonePlayer() override;

    /// To be sent in the place of the next whole request, when a past turn is asked again.
    void repeatRequest(const QByteArray& request) { repeated_ = request; }

private:
    /// A reply's `debug`, `data` and `globaldata`.
    enum class Extras { Kept, Dropped };

    Answer playTurn(const Game& game, const std::stop_token& stop) override;
    std::optional<QByteArray> ask(const Game& game, Answer& answer, const std::stop_token& stop);
    std::optional<QByteArray> readReply(const TurnTime& limit, const std::stop_token& stop);
    bool isFirstTurn() const { return !expectedTurns_; }
    bool mayAskToKeepRunning() const;
    std::chrono::milliseconds timeThisTurn() const;
    std::optional<botzone::Allowance> allowance() const;
    void accept(const QByteArray& line, int turnsPlayed, Extras extras, Answer& answer);
    bool asksToKeepRunning(const std::stop_token& stop);

    botzone::Memory memory_;
    std::optional<QByteArray> repeated_;
    bool hasNewGlobalData_ = false;
    bool keepsInputOpen_;
    /// Between turns, only a bot that keeps running has a process.
    std::unique_ptr<ChildProcess> process_;
    /// The length of the game that the process can follow on from with one move.
    std::optional<int> expectedTurns_;
};

} // namespace quartet::duel
