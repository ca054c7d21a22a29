#pragma once

#include "common/ui/play/frame.h"
#include "games/sokoban/rules/game.h"

#include <QList>

#include <deque>

namespace quartet::sokoban {

/// The moves of an action by the mouse, or of a demonstration, that are still to be shown, and the
/// pace at which to show them.
class MoveQueue {
public:
    /// Queues the moves, of which there must be some. Those to be made at once are returned
    /// instead: the first, and all but the end of a long action.
    QList<Input> startAction(const std::vector<Direction>& moves);
    /// Queues every move, of which there must be some.
    void startDemonstration(const std::vector<Direction>& moves);
    /// Drops the rest of a demonstration. Returns false if there was none.
    bool stopDemonstration();
    int movesToDemonstrate() const;

    bool isEmpty() const { return pending_.empty(); }
    std::optional<Input> take();
    QList<Input> takeAll();
    /// To be called after each command.
    void follow(const Event& event);

    /// How long a move takes to show.
    Duration step() const { return step_; }
    void useKeyPace() { step_ = keyStep; }
    /// Whether more moves follow, and sooner than those of a short action would.
    bool isHurrying() const;

private:
    static constexpr Duration keyStep = std::chrono::milliseconds(120);

    std::deque<Input> pending_;
    bool isDemonstrating_ = false;
    Duration step_ = keyStep;
};

} // namespace quartet::sokoban
