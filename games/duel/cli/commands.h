#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

/// All that begin with "duel".
QList<cli::Command> commands();

} // namespace quartet::duel
