#pragma once

#include "common/cli/command.h"

namespace quartet::cli {

Command dailyCommand();

} // namespace quartet::cli
