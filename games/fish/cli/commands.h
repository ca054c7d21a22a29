#pragma once

#include "common/cli/command.h"

namespace quartet::fish {

QList<cli::Command> commands();

} // namespace quartet::fish
