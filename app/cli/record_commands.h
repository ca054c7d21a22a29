#pragma once

#include "common/cli/command.h"

namespace quartet::cli {

/// The commands that work on any game's scores and replays.
QList<Command> recordCommands();

} // namespace quartet::cli
