#pragma once

#include "common/cli/command.h"

namespace quartet {

/// The commands that belong to one game each.
QList<cli::Command> gameCommands();

/// A replay of Quartet's own, or another program's record that a game can read.
/// Throws InvalidData with the cause, to which the caller adds the path.
Replay replayInFile(const QString& path, ReplayUpgrade upgrade);

} // namespace quartet
