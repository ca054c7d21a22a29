#include "games/cli_catalogue.h"

#include "games/duel/cli/commands.h"

namespace quartet {

QList<cli::Command> gameCommands() {
    return duel::commands();
}

} // namespace quartet
