#pragma once

#include "common/cli/command.h"
#include "games/duel/arena/entrant.h"
#include "games/duel/rules/map_choice.h"

namespace quartet {
class Store;
}

namespace quartet::duel {

/// --rules, --seed, --maps and --map; and --move-ms, --memory, --limits and --keep-input-open.
QList<QCommandLineOption> mapOptions();
QList<QCommandLineOption> playerOptions();

/// --rules, or what is usual. Throws UsageError if an outside bot could not play by them.
RuleSet rulesIn(const CommandLine& flags, bool hasOutsideBot);
/// --maps or --map. Throws UsageError, or InvalidData for a file that is no map.
MapChoice mapsIn(const CommandLine& flags);
/// --move-ms, if it was given.
std::optional<std::chrono::milliseconds> moveLimitIn(const CommandLine& flags);
/// --memory, if it was given.
std::optional<int> memoryLimitIn(const CommandLine& flags);

/// The player that a word names, or all the operands': levels, registered bots, botzone:COMMAND and
/// the ladder's opponents.
/// Throws InvalidData for one that is unknown, or cannot be built or started.
Entrant entrantIn(const cli::Invocation& call, const QString& word, Store& store);
QList<Entrant> entrantsIn(const cli::Invocation& call, Store& store);

} // namespace quartet::duel
