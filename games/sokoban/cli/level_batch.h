#pragma once

#include "common/cli/command.h"
#include "common/cli/interruption.h"
#include "games/sokoban/cli/search_flags.h"

namespace quartet::sokoban {

/// Takes a command through the levels that its flags choose, and writes --out at the end.
class LevelBatch {
public:
    /// Does a level's work and prints its line. `heading` is for a progress line.
    using Work = std::function<void(const Entry& level, int number, const QString& heading)>;

    /// Reads the collection. Throws at once if --out could not be written later.
    explicit LevelBatch(const cli::Invocation& call);

    int count() const { return range_.count(); }
    std::stop_token stopToken() const { return interruption_.token(); }
    bool isInterrupted() const { return interruption_.isRequested(); }

    /// Goes on until all are done or it is interrupted. It complains of a level that cannot be
    /// played, and still passes it on. However it ends, what was kept is written.
    void run(const Work& work);
    /// Adds the machine's solution to the level, unless that would tell nothing new.
    void keep(int number, const Solution& solution);

private:
    void write() const;

    const cli::Invocation& call_;
    Collection collection_;
    LevelRange range_;
    bool hasChanged_ = false;
    /// Last, so that Ctrl+C still ends the program while it waits for its input.
    cli::Interruption interruption_;
};

} // namespace quartet::sokoban
