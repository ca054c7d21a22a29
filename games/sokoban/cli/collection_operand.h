#pragma once

#include "common/cli/command.h"
#include "games/sokoban/formats/collection.h"

namespace quartet::sokoban {

QCommandLineOption encodingOption();

/// Reads the file or folder that is the first operand. Throws InvalidData.
Collection collectionFor(const cli::Invocation& call);
/// The same for a command that writes `output`, which is no part of a folder that it lies in.
/// Also throws if levels that only that file has would be lost.
Collection collectionFor(const cli::Invocation& call, const QString& output);

/// Why a level is not playable. `number` counts from 1.
QString complaintAbout(const Collection& collection, int number);

} // namespace quartet::sokoban
