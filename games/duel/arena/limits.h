#pragma once

#include "games/duel/arena/entrant.h"

namespace quartet::duel {

/// Whose limits of time and memory outside bots play under.
enum class Limits { Own, Botzone };

/// A built-in bot stays as it is. Apply a time or memory that the user asked for afterwards.
Entrant withLimits(Entrant entrant, Limits limits);

/// What a bot has unless it is told otherwise. A single file gets the time that its site gives its
/// language, and a Java source is read for its protocol if none is given.
BotProgram usualProgram(const QString& command, std::optional<Protocol> protocol = std::nullopt);

} // namespace quartet::duel
