#pragma once

#include "games/duel/arena/entrant.h"

namespace quartet::duel {

/// Whose limits of time and memory outside bots play under.
enum class Limits { Own, Botzone };

/// A built-in bot stays as it is. Apply a time or memory that the user asked for afterwards.
Entrant withLimits(Entrant entrant, Limits limits);

} // namespace quartet::duel
