#pragma once

#include "games/duel/arena/bot_player.h"
#include "games/duel/arena/botzone.h"
#include "games/duel/arena/child_process.h"

#include <QCoreApplication>

namespace quartet::duel {

/// Hosts a program that speaks Botzone's protocol. Whatever it does wrong is a forfeit.
class BotzonePlayer final : public BotPlayer {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::BotzonePlayer)

public:
    /// Allowed on top of the time limit: bots use all of theirs, and starting takes time too.
    static constexpr std::chrono::milliseconds slack{250};

    BotzonePlayer(Entrant entrant, Side side, std::stop_token stop);
    /// Saves the bot's `globaldata`.
    ~BotzonePlayer() override;

private:
    Answer answer(const Game& game, const std::stop_token& stop) override;
    std::optional<QByteArray> ask(const Game& game, Answer& answer, const std::stop_token& stop);
    TurnTime limit() const;
    void accept(const QByteArray& line, Answer& answer);
    void explainFailure(Answer& answer) const;
    bool asksToKeepRunning(const std::stop_token& stop);

    Entrant entrant_;
    Side side_;
    botzone::Memory memory_;
    bool hasNewGlobalData_ = false;
    /// Between turns, only a bot that keeps running has a process.
    std::unique_ptr<ChildProcess> process_;
    /// The length of the game that the process can follow on from with one move.
    std::optional<int> expectedTurns_;
};

} // namespace quartet::duel
