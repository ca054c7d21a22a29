#pragma once

#include "common/cli/command.h"

namespace quartet {

/// The commands that belong to one game each.
QList<cli::Command> gameCommands();

} // namespace quartet
