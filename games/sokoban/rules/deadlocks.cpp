#include "games/sokoban/rules/deadlocks.h"

#include <algorithm>

namespace quartet::sokoban {
namespace {

/// Sharing out goals floods the board once for each, which large boards cannot afford on a key.
constexpr int mostSquaresToFlood = 100'000;

/// Pulling a box away from the goals finds every square that it could have come from.
CellSet squaresLeadingTo(std::vector<Cell> frontier, const CellSet& floor, GridSize size) {
    CellSet reached(size);
    for (const Cell goal : frontier) {
        reached.insert(goal);
    }
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Direction pull : allDirections) {
            const Cell next = cell + pull;
            if (floor.contains(next) && !reached.contains(next) && floor.contains(next + pull)) {
                reached.insert(next);
                frontier.push_back(next);
            }
        }
    }
    return reached;
}

/// Gives each box a goal of its own, moving earlier boxes on to other goals where that helps.
class GoalSharing {
public:
    GoalSharing(const std::vector<Cell>& goals, const CellSet& floor, GridSize size)
        : owners_(goals.size()) {
        sources_.reserve(goals.size());
        for (const Cell goal : goals) {
            sources_.push_back(squaresLeadingTo({goal}, floor, size));
        }
    }

    /// The boxes that are too many for the goals that they can reach; none if all are served.
    std::vector<Cell> rivalsAmong(const std::vector<Cell>& boxes) {
        for (const Cell box : boxes) {
            tried_.assign(owners_.size(), false);
            rivals_.clear();
            if (!serve(box)) {
                return rivals_;
            }
        }
        return {};
    }

private:
    bool serve(Cell box) {
        rivals_.push_back(box);
        for (std::size_t goal = 0; goal < owners_.size(); ++goal) {
            if (!tried_[goal] && sources_[goal].contains(box)) {
                tried_[goal] = true;
                if (const auto owner = owners_[goal]; !owner || serve(*owner)) {
                    owners_[goal] = box;
                    return true;
                }
            }
        }
        return false;
    }

    std::vector<CellSet> sources_;
    std::vector<std::optional<Cell>> owners_;
    std::vector<bool> tried_;
    std::vector<Cell> rivals_;
};

std::vector<Cell> cellsIn(const CellSet& some, const CellSet& floor, GridSize size) {
    std::vector<Cell> cells;
    size.forEachCell([&](Cell cell) {
        if (some.contains(cell) && floor.contains(cell)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

template <typename Test>
std::vector<Cell> filtered(std::vector<Cell> cells, Test keeps) {
    std::erase_if(cells, [&](Cell cell) { return !keeps(cell); });
    return cells;
}

} // namespace

DeadlockFinder::DeadlockFinder(const Board& board)
    : size_(board.size), floor_(board.floor), isGoal_(board.goals),
      goals_(cellsIn(board.goals, floor_, size_)), live_(squaresLeadingTo(goals_, floor_, size_)) {}

/// Starts from "all are frozen", and thaws each box that could move if the rest stayed put. Of
/// those that remain none can be the first to move, except onto a dead square.
CellSet DeadlockFinder::frozenAmong(const CellSet& boxes, std::vector<Cell> candidates) const {
    CellSet frozen = boxes;
    const auto isOpen = [&](Cell cell) { return floor_.contains(cell) && !frozen.contains(cell); };
    const auto canSlide = [&](Cell box, Direction way) {
        return isOpen(box + way) && isOpen(box - way) &&
               (live_.contains(box + way) || live_.contains(box - way));
    };
    while (!candidates.empty()) {
        const Cell box = candidates.back();
        candidates.pop_back();
        if (frozen.contains(box) &&
            (canSlide(box, Direction::Up) || canSlide(box, Direction::Left))) {
            frozen.erase(box);
            for (const Direction side : allDirections) {
                if (frozen.contains(box + side)) {
                    candidates.push_back(box + side);
                }
            }
        }
    }
    return frozen;
}

std::optional<Deadlock> DeadlockFinder::find(const CellSet& boxes) const {
    const std::vector<Cell> all = cellsIn(boxes, floor_, size_);
    const CellSet frozen = frozenAmong(boxes, all);
    if (auto dead = filtered(all, [&](Cell box) { return isDead(box); }); !dead.empty()) {
        return Deadlock{Deadlock::Kind::Stranded, std::move(dead)};
    }
    if (auto stuck =
            filtered(all, [&](Cell box) { return frozen.contains(box) && !isGoal_.contains(box); });
        !stuck.empty()) {
        return Deadlock{Deadlock::Kind::Frozen, std::move(stuck)};
    }

    // From here on the frozen boxes, all on goals, are as good as walls.
    CellSet floor = floor_;
    for (const Cell box : all) {
        if (frozen.contains(box)) {
            floor.erase(box);
        }
    }
    const auto isFree = [&](Cell cell) { return floor.contains(cell); };
    const std::vector<Cell> loose = filtered(all, isFree);
    const std::vector<Cell> goals = filtered(goals_, isFree);
    const CellSet live = loose.size() == all.size() ? live_ : squaresLeadingTo(goals, floor, size_);
    if (auto cutOff = filtered(loose, [&](Cell box) { return !live.contains(box); });
        !cutOff.empty()) {
        return Deadlock{Deadlock::Kind::Stranded, std::move(cutOff)};
    }
    if (std::ssize(goals) * size_.area() <= mostSquaresToFlood) {
        if (auto rivals = GoalSharing(goals, floor, size_).rivalsAmong(loose); !rivals.empty()) {
            return Deadlock{Deadlock::Kind::Crowded, std::move(rivals)};
        }
    }
    return std::nullopt;
}

} // namespace quartet::sokoban
