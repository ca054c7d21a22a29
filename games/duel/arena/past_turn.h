#pragma once

#include "games/duel/arena/transcript.h"

namespace quartet::duel {

/// One side's turn in a match that has been played.
class PastTurn {
public:
    /// `turn` counts from 1, and is one that the match has.
    PastTurn(const Game& match, Transcript transcript, int turn, Side side);

    /// Why this protocol cannot describe the match, in the user's language; nothing if it can.
    std::optional<QString> refusal(Protocol protocol) const;
    /// The whole request, with all that the bot got beside the moves, as far as that was kept.
    QByteArray request(Protocol protocol) const;

    // These block. After a stop their answers mean nothing.

    /// Puts the turn to a prepared bot, whose `globaldata` stays as it is. The bot that played it
    /// gets its request again; any other gets nothing of that bot's.
    Answer ask(Entrant bot, bool hasPlayedIt, const std::stop_token& stop) const;
    /// The same every time.
    Direction expertsMove(const std::stop_token& stop) const;

private:
    Game before_;
    Transcript transcript_;
    Side side_;
};

} // namespace quartet::duel
