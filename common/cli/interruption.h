#pragma once

#include "common/cli/command_line.h"
#include "common/platform/termination_watch.h"

#include <stop_token>

namespace quartet::cli {

/// While one exists, Ctrl+C asks a long command to stop and print what it has finished. It is also
/// asked to stop when nobody reads its output any more.
class Interruption {
public:
    Interruption();

    std::stop_token token() const { return stop_.get_token(); }
    /// True from the very moment of a signal; the token follows within milliseconds.
    bool isRequested() const { return stop_.stop_requested() || TerminationWatch::isRequested(); }

    /// Throws OutputClosed if that is why the command was asked to stop.
    void checkOutput() const;
    /// How the command ends, having finished so many `things`, such as "games". If that is not all,
    /// it says so. Throws as checkOutput() does.
    ExitStatus conclude(const CommandLine& flags, qint64 finished, qint64 wanted,
                        const QString& things) const;

private:
    TerminationWatch watch_;
    std::stop_source stop_;
    /// Last, so that it has ended before the rest goes.
    std::jthread poller_;
};

} // namespace quartet::cli
