#include "games/cli_catalogue.h"

namespace quartet {

QList<cli::Command> gameCommands() {
    return {};
}

} // namespace quartet
