#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

/// Tells whether a change has made a bot stronger.
cli::Command compareCommand();

} // namespace quartet::duel
