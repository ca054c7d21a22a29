#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

/// Lets a built-in bot play for any Botzone host.
cli::Command botCommand();

} // namespace quartet::duel
