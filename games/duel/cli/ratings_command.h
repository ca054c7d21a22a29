#pragma once

#include "common/cli/command.h"

namespace quartet::duel {

cli::Command ratingsCommand();

} // namespace quartet::duel
