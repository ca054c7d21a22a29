#pragma once

#include "common/cli/command_line.h"
#include "common/ui/play/game_module.h"

namespace quartet {

/// What the command line asks of the desktop program.
struct LaunchOptions {
    /// Null to open on Home.
    const GameModule* game = nullptr;
    Category category;
    /// A replay, or a file or folder of levels.
    std::optional<QString> file;
    std::optional<std::uint64_t> seed;
    std::optional<QString> language;

    static void addTo(CommandLine& commandLine);

    /// Throws UsageError.
    static LaunchOptions from(const CommandLine& commandLine, const GameModules& games);
};

} // namespace quartet
