#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

/// The commands that let bots play each other.
QList<cli::Command> matchCommands();

} // namespace quartet::duel
