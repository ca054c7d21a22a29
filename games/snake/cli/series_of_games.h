#pragma once

#include "common/cli/command.h"

#include <stop_token>

namespace quartet::snake {

/// What one game of a command prints, and how that is played.
struct SeriesOfGames {
    QStringList fields;
    /// Returns the game's row. After a stop, that is not used.
    std::function<QVariantList(std::uint64_t seed, const std::stop_token& stop,
                               const std::function<void(const QString&)>& showProgress)>
        play;
    /// What follows a table with these rows.
    std::function<QString(const QList<QVariantList>& rows)> summarise;

    /// --games and --seed.
    static QList<QCommandLineOption> options();
    /// Plays as many games as the flags ask for, or until Ctrl+C, and prints them.
    ExitStatus run(const cli::Invocation& call) const;
};

} // namespace quartet::snake
