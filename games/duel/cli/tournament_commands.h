#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

QList<cli::Command> tournamentCommands();

} // namespace quartet::duel
