#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

/// The commands that make, register, list and remove outside bots.
QList<cli::Command> rosterCommands();

} // namespace quartet::duel
