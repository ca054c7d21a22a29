#pragma once

#include "common/cli/command.h"

namespace quartet::snake {

QList<cli::Command> commands();

} // namespace quartet::snake
