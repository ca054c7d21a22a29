#pragma once

#include "common/cli/command.h"

namespace quartet::sokoban {

cli::Command optimizeCommand();

} // namespace quartet::sokoban
