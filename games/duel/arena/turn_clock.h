#pragma once

#include "games/duel/arena/process_tree.h"

#include <QElapsedTimer>

namespace quartet::duel {

/// The time of a turn. Waiting for a processor is in neither part, so a busy machine costs nothing.
struct TurnTime {
    std::chrono::milliseconds processor{};
    /// By the clock, while all of the program sleeps or waits for something else.
    std::chrono::milliseconds idle{};

    static constexpr TurnTime endless() {
        return {std::chrono::milliseconds::max(), std::chrono::milliseconds::max()};
    }
    TurnTime plus(std::chrono::milliseconds more) const { return {processor + more, idle + more}; }
    bool exceeds(const TurnTime& limit) const {
        return processor > limit.processor || idle > limit.idle;
    }
};

/// Keeps the time of a program's turn, by looking at the program now and then.
class TurnClock {
public:
    /// How often to look.
    static constexpr std::chrono::milliseconds tick{50};

    /// Starts the first turn, which includes the program's start. Without a meter all time is idle.
    explicit TurnClock(processTree::Meter meter = {});

    void startNextTurn();
    /// Does nothing within a turn's first tick, so that a quick program is not slowed.
    void look();

    TurnTime spent() const { return spent_; }
    /// The processor time or, if that was not measured, the time by the clock.
    std::chrono::milliseconds shown() const;

private:
    std::chrono::milliseconds elapsed() const {
        return std::chrono::milliseconds(clock_.elapsed());
    }

    processTree::Meter meter_;
    QElapsedTimer clock_;
    std::chrono::milliseconds usedBefore_{};
    std::optional<std::chrono::milliseconds> lastLook_;
    TurnTime spent_;
};

} // namespace quartet::duel
