#pragma once

#include "app/cli/table_printer.h"
#include "app/command_line.h"
#include "common/store/data_folder.h"

#include <optional>

/// The commands that work on any game's scores and replays. They throw InvalidData.
namespace quartet::cli {

ExitStatus listScores(const DataFolder& folder, const std::optional<std::string>& game,
                      OutputFormat format);

ExitStatus exportReplay(const DataFolder& folder, qint64 scoreId, const QString& path,
                        OutputFormat format);

ExitStatus verifyReplay(const QString& path, OutputFormat format, const CommandLine& commandLine);

} // namespace quartet::cli
