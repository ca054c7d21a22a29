#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

/// `duel request`, which prints what a bot was sent on one turn of a match.
cli::Command requestCommand();

} // namespace quartet::duel
