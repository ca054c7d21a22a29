#pragma once

#include "common/cli/command_line.h"
#include "games/duel/arena/transcript.h"

#include <set>

namespace quartet::duel {

/// Explains on standard error a player's first forfeit of each kind.
class ForfeitNotes {
public:
    /// Says nothing unless that side forfeited the game's last turn.
    void explain(const CommandLine& flags, const QString& player, const Game& game,
                 const Transcript& transcript, Side side);

private:
    std::set<std::pair<QString, Fault>> explained_;
};

} // namespace quartet::duel
