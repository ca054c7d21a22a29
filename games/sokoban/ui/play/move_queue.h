#pragma once

#include "common/core/player.h"
#include "common/ui/play/frame.h"
#include "games/sokoban/rules/game.h"

#include <deque>

namespace quartet::sokoban {

enum class Speed { Slow, Normal, Fast, Instant };

/// The person in Sokoban's seat: what they have asked for that is still to be played, and the pace
/// at which to show it. A key is played at once, a walk or a demonstration a move at a time.
class MoveQueue final : public Player {
public:
    /// Both return how many steps are to be made at once. Of a walk, which must have some moves,
    /// those are the first, and all but the end of a long one.
    int add(const std::vector<Action>& actions);
    int startWalk(const std::vector<Move>& moves);

    /// Queues every move, of which there must be some.
    void startDemonstration(const std::vector<Move>& moves);
    /// Drops the rest of a demonstration. Returns false if there was none.
    bool stopDemonstration();
    int movesToDemonstrate() const { return isDemonstrating_ ? size() : 0; }

    int size() const { return static_cast<int>(pending_.size()); }
    void clear();

    bool isReady() const override { return !pending_.empty(); }
    std::optional<Action> act(const Simulation& game) override;

    /// How long a move takes to show.
    Duration step() const;
    Speed speed() const { return speed_; }
    void setSpeed(Speed speed) { speed_ = speed; }
    /// Whether more moves follow, and sooner than those of a short walk would.
    bool isHurrying() const;

private:
    static constexpr Duration keyStep = std::chrono::milliseconds(120);

    void addAsOne(const std::vector<Move>& moves);

    std::deque<Action> pending_;
    bool isDemonstrating_ = false;
    /// At normal speed.
    Duration step_ = keyStep;
    Speed speed_ = Speed::Normal;
};

} // namespace quartet::sokoban
