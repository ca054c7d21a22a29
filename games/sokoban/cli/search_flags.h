#pragma once

#include "common/cli/command_line.h"
#include "games/sokoban/formats/collection.h"

#include <chrono>

// The flags that solve and optimize share. All that read them throw UsageError.
namespace quartet::sokoban {

/// --level, --time-limit, --threads, --memory, --out and --encoding.
QList<QCommandLineOption> searchOptions(const QString& aboutTimeLimit);

std::optional<std::chrono::milliseconds> durationOf(const CommandLine& flags, const QString& flag);

/// Levels, counted from 1.
struct LevelRange {
    int first = 1;
    int last = 1;

    int count() const { return last - first + 1; }
};

/// Throws InvalidData for a single level that cannot be played.
LevelRange levelRangeFor(const CommandLine& flags, const Collection& collection);

std::optional<int> threadsFor(const CommandLine& flags);
/// In bytes.
std::optional<std::size_t> memoryFor(const CommandLine& flags);

/// SolverOptions or OptimiserOptions, with the limits that the flags set.
template <typename Options>
Options limitsFor(const CommandLine& flags) {
    Options options;
    options.timeLimit = durationOf(flags, "time-limit").value_or(options.timeLimit);
    options.threads = threadsFor(flags).value_or(options.threads);
    options.memoryLimit = memoryFor(flags).value_or(options.memoryLimit);
    return options;
}

} // namespace quartet::sokoban
