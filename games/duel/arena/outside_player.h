#pragma once

#include "games/duel/arena/bot_player.h"
#include "games/duel/arena/child_process.h"

#include <QCoreApplication>

namespace quartet::duel {

/// Hosts a program, in whichever protocol. Whatever it does wrong is a forfeit.
class OutsidePlayer : public BotPlayer {
    Q_DECLARE_TR_FUNCTIONS(quartet::duel::OutsidePlayer)

public:
    /// Allowed on top of the time limit: bots use all of theirs, and starting takes time too.
    static constexpr std::chrono::milliseconds slack{250};
    /// How much of a reply a transcript shows.
    static constexpr qsizetype replyKept = qsizetype{16} << 10;

protected:
    OutsidePlayer(Entrant entrant, Side side, std::stop_token stop)
        : BotPlayer(std::move(stop)), entrant_(std::move(entrant)), side_(side) {}

    const Entrant& entrant() const { return entrant_; }
    Side side() const { return side_; }

    /// What a turn may take, if the bot is said to have so much time.
    static TurnTime limitFor(std::chrono::milliseconds time);
    /// Makes the answer a forfeit, for a process that gave no line or has flooded.
    void explainFailure(const ChildProcess& process, const TurnTime& limit, Answer& answer) const;
    /// Completes an answer whose reply was a number that is no direction.
    static void explainNoDirection(Answer& answer);

private:
    Answer answer(const Game& game, const std::stop_token& stop) final;
    /// The program is built by now, and knows the board.
    virtual Answer playTurn(const Game& game, const std::stop_token& stop) = 0;

    Entrant entrant_;
    Side side_;
};

} // namespace quartet::duel
