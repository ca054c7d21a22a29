#pragma once

#include "games/duel/arena/entrant.h"

namespace quartet::duel {

/// What a bot did with one turn. A built-in bot has only a move and a time.
struct Answer {
    Move move;
    std::chrono::milliseconds time{};
    QByteArray request{};
    QByteArray reply{};
    QByteArray errorOutput{};
    /// The reply's `debug` field.
    QString debug{};
    /// What exactly led to a forfeit, in the user's language.
    QString complaint{};
};

/// One bot's place in one match. It is made, asked and destroyed on one thread.
class Seat {
public:
    virtual ~Seat() = default;

    /// Blocks while the bot thinks. After a stop the answer means nothing.
    virtual Answer answer(const Game& game, const std::stop_token& stop) = 0;
};

std::unique_ptr<Seat> makeSeat(const Entrant& entrant, Side side, std::uint64_t seed);

} // namespace quartet::duel
