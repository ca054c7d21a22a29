#pragma once

#include "games/duel/arena/background_job.h"
#include "games/duel/arena/entrant.h"

#include <QObject>

#include <condition_variable>
#include <mutex>

namespace quartet::duel {

/// One bot's seat in one match. It thinks on a private thread, so a window never waits for it.
/// Destroying it cancels the thought promptly, and ends the bot's processes.
class Thinker : public QObject {
    Q_OBJECT

public:
    Thinker(Entrant entrant, Side side, std::uint64_t seed);

    /// Returns at once. The first call may come at any turn, as in a game that is resumed.
    void think(const Game& game);

signals:
    /// Emitted on the thread that owns the thinker.
    void decided(quartet::duel::Move move);

private:
    void serve(const Entrant& entrant, Side side, std::uint64_t seed, const std::stop_token& stop);
    std::optional<Game> nextQuestion(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::deque<Game> questions_;
    /// Last, so that its thread ends before the rest goes.
    BackgroundJob job_;
};

} // namespace quartet::duel
