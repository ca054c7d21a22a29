#pragma once

#include "common/cli/command.h"
#include "games/duel/arena/entrant.h"

namespace quartet {
class Store;
}

namespace quartet::duel {

/// --move-ms, if it was given.
std::optional<std::chrono::milliseconds> moveLimitIn(const CommandLine& flags);
/// --memory, if it was given.
std::optional<int> memoryLimitIn(const CommandLine& flags);

/// The players that the operands name: levels, registered bots and botzone:COMMAND.
/// Throws InvalidData for one that is unknown or cannot be started.
QList<Entrant> entrantsIn(const cli::Invocation& call, Store& store);

} // namespace quartet::duel
