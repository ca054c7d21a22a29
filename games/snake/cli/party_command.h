#pragma once

#include "common/cli/command.h"

namespace quartet::snake {

cli::Command partyCommand();

} // namespace quartet::snake
