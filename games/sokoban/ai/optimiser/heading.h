#pragma once

#include "games/sokoban/ai/optimiser/floor_plan.h"
#include "games/sokoban/ai/optimiser/task.h"

namespace quartet::sokoban::optimiser {

/// One push or pull.
struct Shove {
    std::int16_t box = 0;
    /// The side of the box that the keeper is on.
    std::int16_t side = 0;

    static Shove of(Square box, Side side) {
        return {static_cast<std::int16_t>(box), static_cast<std::int16_t>(side)};
    }
};

/// A position that a solution passes, just after a shove or at its start.
struct Waypoint {
    std::vector<std::int16_t> boxes;
    Square keeper = 0;
    /// Of the rest of the solution.
    Cost remaining;
};

/// A task as a search sees it: by pushing from its start, or by pulling from its end.
class Heading {
public:
    /// The task's board has to fit a StaticBoard.
    Heading(const Task& task, Motion motion);
    Heading(const Heading&) = delete;
    Heading& operator=(const Heading&) = delete;

    const Task& task() const { return task_; }
    const solver::StaticBoard& board() const { return board_; }
    const solver::SearchDirection& direction() const { return direction_; }
    /// Where the keeper may start, and where the keeper may stop.
    const Squares& entries() const { return isForward() ? start_ : ends_; }
    const Squares& exits() const { return isForward() ? ends_ : start_; }

    Square boxAfter(Shove shove) const {
        return board_.destination(shove.box, shove.side, direction_.motion);
    }
    Square keeperAfter(Shove shove) const { return boxAfter(shove) + board_.step(shove.side); }

    /// No fewer will do: the sum of each box's distance from its nearest target.
    int shovesLeft(Layout boxes) const;

    /// In the order that the search would pass them.
    std::vector<Waypoint> waypointsOf(const Steps& solution) const;
    /// The solution, forwards and with the shortest walks, for which the search made these shoves.
    Steps spell(std::vector<Shove> shoves) const;

private:
    bool isForward() const { return direction_.motion == Motion::Push; }

    const Task& task_;
    solver::StaticBoard board_;
    solver::SearchDirection direction_;
    Squares start_;
    Squares ends_;
};

} // namespace quartet::sokoban::optimiser
