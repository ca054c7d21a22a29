#pragma once

#include "common/cli/command.h"

namespace quartet::sokoban {

/// All that begin with "sokoban".
QList<cli::Command> commands();

} // namespace quartet::sokoban
