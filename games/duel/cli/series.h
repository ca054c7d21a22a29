#pragma once

#include "common/cli/command.h"
#include "common/cli/interruption.h"
#include "common/cli/progress_line.h"
#include "games/duel/arena/tournament.h"
#include "games/duel/cli/forfeit_notes.h"

namespace quartet::duel {

/// The games among the operands that the flags ask for.
Tournament planOf(const cli::Invocation& call, Store& store, int gamesPerPair, int usualJobs);

/// Plays a command's games until Ctrl+C. On standard error it shows how far it has got, and
/// explains each player's first forfeit of each kind.
class Series {
public:
    Series(const CommandLine& flags, Store& store, QStringList names);

    /// `record` has to store each game.
    void play(const Tournament& plan, const GameObserver& record,
              const QSet<qint64>& finished = {});
    /// For `record` to call: drops the games that are left.
    void stop() { stop_.request_stop(); }
    /// For `record` to call: adds to the line of progress.
    void setRemark(const QString& remark) { remark_ = remark; }

    /// Done if every game has been played; otherwise it says how many were.
    ExitStatus conclude() const;

private:
    void showProgress();

    const CommandLine& flags_;
    Store& store_;
    QStringList names_;
    cli::Interruption interruption_;
    std::stop_source stop_;
    cli::ProgressLine progress_;
    QString remark_;
    ForfeitNotes forfeits_;
    qint64 played_ = 0;
    qint64 planned_ = 0;
    bool hasWarned_ = false;
};

} // namespace quartet::duel
