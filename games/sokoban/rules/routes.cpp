#include "games/sokoban/rules/routes.h"

#include <queue>

#include <algorithm>
#include <limits>
#include <span>

namespace quartet::sokoban {
namespace {

CellSet floorWithoutBoxes(const Line& line) {
    CellSet open = line.board().floor;
    line.board().size.forEachCell([&](Cell cell) {
        if (line.boxes().contains(cell)) {
            open.erase(cell);
        }
    });
    return open;
}

CellSet walkableIn(const Line& line) {
    return line.mayClimb() ? line.board().floor : floorWithoutBoxes(line);
}

std::optional<std::vector<Direction>> shortestWalk(CellSet open, GridSize size, Cell from,
                                                   Cell to) {
    if (!open.contains(to)) {
        return std::nullopt;
    }
    // Searching from the end leaves each square pointing the way there.
    CellMap<Direction> onward(size);
    open.erase(to);
    for (std::queue<Cell> frontier({to}); !frontier.empty() && open.contains(from);
         frontier.pop()) {
        for (const Direction way : allDirections) {
            if (const Cell next = frontier.front() + way; open.contains(next)) {
                open.erase(next);
                onward[next] = opposite(way);
                frontier.push(next);
            }
        }
    }
    if (open.contains(from)) {
        return std::nullopt;
    }
    std::vector<Direction> walk;
    for (Cell cell = from; cell != to; cell = cell + walk.back()) {
        walk.push_back(onward[cell]);
    }
    return walk;
}

/// Tells in constant time whether the keeper can get round a box from one side to another. That is
/// so when the two steps away from the box lie in the same biconnected block of the floor.
class WaysRound {
public:
    WaysRound(const CellSet& open, GridSize size, Cell root) : squares_(size) {
        // A depth-first search with its own stack, since a board can be 65,000 squares deep.
        std::vector<Cell> visited{root};
        std::vector<std::pair<Cell, std::size_t>> stack{{root, 0}};
        squares_[root] = {1, 1, root};
        while (!stack.empty()) {
            const Cell cell = stack.back().first;
            Square& square = squares_[cell];
            if (stack.back().second == allDirections.size()) {
                stack.pop_back();
                squares_[square.parent].lowest =
                    std::min(squares_[square.parent].lowest, square.lowest);
                continue;
            }
            const Cell next = cell + allDirections.at(stack.back().second++);
            if (open.contains(next) && squares_[next].order == 0) {
                visited.push_back(next);
                const auto order = static_cast<int>(visited.size());
                squares_[next] = {order, order, cell};
                stack.emplace_back(next, 0);
            } else if (open.contains(next)) {
                square.lowest = std::min(square.lowest, squares_[next].order);
            }
        }
        for (const Cell cell : visited) {
            Square& square = squares_[cell];
            const Square& parent = squares_[square.parent];
            square.block = square.lowest >= parent.order ? square.order : parent.block;
        }
    }

    /// Both sides must be open floor.
    bool connects(Cell box, Cell side, Cell otherSide) const {
        return blockOf(box, side) == blockOf(box, otherSide);
    }

private:
    struct Square {
        /// When the search reached it, from 1.
        int order = 0;
        /// The earliest square that it or those after it touch.
        int lowest = 0;
        Cell parent{};
        /// That of the step from its parent.
        int block = 0;
    };

    int blockOf(Cell one, Cell other) const {
        return std::max(squares_[one], squares_[other],
                        [](const Square& a, const Square& b) { return a.order < b.order; })
            .block;
    }

    CellMap<Square> squares_;
};

} // namespace

std::optional<std::vector<Direction>> walkTo(const Line& line, Cell target) {
    return shortestWalk(walkableIn(line), line.board().size, line.keeper(), target);
}

BoxRoutes::BoxRoutes(const Line& line, Cell box)
    : size_(line.board().size), pulls_(line.course() == Course::Reverse), keeper_(line.keeper()),
      box_(box), open_(floorWithoutBoxes(line)), walkable_(walkableIn(line)), targets_(size_),
      arrivals_(size_) {
    open_.insert(box);
    search();
    targets_.erase(box);
}

std::optional<BoxRoutes::Arrival>& BoxRoutes::arrival(Cell cell, Direction push) {
    return arrivals_[cell].at(static_cast<std::size_t>(push));
}

std::optional<std::vector<Direction>> BoxRoutes::firstWalkTo(Cell stand) const {
    return shortestWalk(walkable_, size_, keeper_, stand);
}

void BoxRoutes::search() {
    // Breadth first: all arrivals of one push are known before any of the next is followed up.
    std::queue<std::pair<Cell, Direction>> frontier;
    const auto offer = [&](Cell from, Direction push, const Arrival& way) {
        if (!open_.contains(from + push) || !open_.contains(standFor(from + push, push))) {
            return;
        }
        std::optional<Arrival>& best = arrival(from + push, push);
        if (!best) {
            frontier.emplace(from + push, push);
            targets_.insert(from + push);
        }
        if (!best || way.cost < best->cost) {
            best = way;
        }
    };
    for (const Direction push : allDirections) {
        if (firstWalkTo(standFor(box_, push))) {
            offer(box_, push, {{1, 0}, std::nullopt});
        }
    }
    const WaysRound ways(open_, size_, box_);
    for (; !frontier.empty(); frontier.pop()) {
        const auto [cell, last] = frontier.front();
        const auto [pushes, turns] = arrival(cell, last).value_or(Arrival{}).cost;
        for (const Direction push : allDirections) {
            const Cell stand = standFor(cell, push);
            if (open_.contains(stand) && ways.connects(cell, standFor(cell, last), stand)) {
                offer(cell, push, {{pushes + 1, turns + (push == last ? 0 : 1)}, last});
            }
        }
    }
}

std::vector<Direction> BoxRoutes::pushesTo(Cell target) const {
    if (!targets_.contains(target)) {
        return {};
    }
    const auto arrivalOn = [this](Cell cell, Direction push) {
        constexpr Arrival never{{std::numeric_limits<int>::max(), 0}, std::nullopt};
        return arrivals_[cell].at(static_cast<std::size_t>(push)).value_or(never);
    };
    std::optional push = std::ranges::min(
        allDirections, {}, [&](Direction last) { return arrivalOn(target, last).cost; });
    std::vector<Direction> pushes;
    for (Cell cell = target; push; cell = cell - pushes.back()) {
        pushes.push_back(*push);
        push = arrivalOn(cell, *push).before;
    }
    std::ranges::reverse(pushes);
    return pushes;
}

std::vector<Move> BoxRoutes::movesTo(Cell target) const {
    std::vector<Move> moves;
    CellSet open = open_;
    Cell keeper = keeper_;
    Cell box = box_;
    for (const Direction push : pushesTo(target)) {
        if (const Cell stand = standFor(box, push); keeper != stand) {
            open.erase(box);
            const auto walk =
                moves.empty() ? firstWalkTo(stand) : shortestWalk(open, size_, keeper, stand);
            for (const Direction step : walk ? std::span(*walk) : std::span<const Direction>()) {
                moves.push_back({step});
            }
            open.insert(box);
        }
        moves.push_back({push, true});
        box = box + push;
        keeper = standFor(box, push);
    }
    return moves;
}

} // namespace quartet::sokoban
