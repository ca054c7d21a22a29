#pragma once

#include "common/cli/command.h"

namespace quartet::snake {

cli::Command levelsCommand();

/// `snake autoplay` with --level.
ExitStatus autoplayLevel(const cli::Invocation& call);

} // namespace quartet::snake
