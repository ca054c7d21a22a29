#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

/// `duel host` and `duel join`.
QList<cli::Command> networkCommands();

} // namespace quartet::duel
