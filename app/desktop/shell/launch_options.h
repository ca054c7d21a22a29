#pragma once

#include "app/desktop/today/sharing.h"
#include "common/cli/command_line.h"

namespace quartet {

/// What the command line asks of the desktop program.
struct LaunchOptions {
    /// Null to open on Home.
    const GameModule* game = nullptr;
    Category category;
    std::optional<DailyGame> daily;
    /// A replay, or a file or folder of levels.
    std::optional<QString> file;
    std::optional<std::uint64_t> seed;
    std::optional<QString> language;

    static void addTo(CommandLine& commandLine);

    /// Throws UsageError, or InvalidData for a mistyped code.
    static LaunchOptions from(const CommandLine& commandLine, const GameModules& games);
};

} // namespace quartet
