#pragma once

#include "common/storage/data_folder.h"
#include "common/storage/player.h"
#include "games/duel/ai/bot.h"

namespace quartet::duel {

/// A bot, with all that it takes to let it play.
struct Entrant {
    /// A built-in bot's name is its level.
    Participant participant;
    /// Its moveLimit is the time a turn for either kind of bot.
    BotProgram program{};
    /// Where an outside bot's `globaldata` stays between matches. Without one it is forgotten.
    QString memoryFile{};

    bool isOutside() const { return participant.kind == Participant::Kind::OutsideBot; }
    QString name() const { return QString::fromStdString(participant.name); }
};

/// A built-in bot's time a turn against other bots, unless another is asked for.
inline constexpr std::chrono::milliseconds builtInMoveLimit{100};

Entrant builtInEntrant(BotLevel level, std::chrono::milliseconds moveLimit = builtInMoveLimit);
Entrant outsideEntrant(const Player& bot, const DataFolder& folder);

/// Why the program cannot be started, in the user's language; nothing if it can.
std::optional<QString> refusal(const BotProgram& program);

} // namespace quartet::duel
