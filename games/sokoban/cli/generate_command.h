#pragma once

#include "common/cli/command.h"

namespace quartet::sokoban {

cli::Command generateCommand();

} // namespace quartet::sokoban
