#pragma once

#include "common/cli/command.h"

namespace quartet::sokoban {

cli::Command solveCommand();

} // namespace quartet::sokoban
