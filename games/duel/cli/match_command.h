#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

cli::Command matchCommand();

} // namespace quartet::duel
