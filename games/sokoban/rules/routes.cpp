#include "games/sokoban/rules/routes.h"

#include <queue>

#include <algorithm>
#include <limits>

namespace quartet::sokoban {
namespace {

CellSet floorWithoutBoxes(const Game& game) {
    CellSet open = game.board().floor;
    game.board().size.forEachCell([&](Cell cell) {
        if (game.boxes().contains(cell)) {
            open.erase(cell);
        }
    });
    return open;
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

std::optional<std::vector<Direction>> walkTo(const Game& game, Cell target) {
    return shortestWalk(floorWithoutBoxes(game), game.board().size, game.keeper(), target);
}

BoxRoutes::BoxRoutes(const Game& game, Cell box)
    : size_(game.board().size), keeper_(game.keeper()), box_(box), open_(floorWithoutBoxes(game)),
      targets_(size_), arrivals_(size_) {
    open_.insert(box);
    search();
    targets_.erase(box);
}

std::optional<BoxRoutes::Arrival>& BoxRoutes::arrival(Cell cell, Direction push) {
    return arrivals_[cell].at(static_cast<std::size_t>(push));
}

void BoxRoutes::search() {
    // Breadth first: all arrivals of one push are known before any of the next is followed up.
    std::queue<std::pair<Cell, Direction>> frontier;
    const auto offer = [&](Cell from, Direction push, const Arrival& way) {
        if (!open_.contains(from + push)) {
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
    CellSet beside = open_;
    beside.erase(box_);
    for (const Direction push : allDirections) {
        if (shortestWalk(beside, size_, keeper_, box_ - push)) {
            offer(box_, push, {{1, 0}, std::nullopt});
        }
    }
    const WaysRound ways(open_, size_, box_);
    for (; !frontier.empty(); frontier.pop()) {
        const auto [cell, last] = frontier.front();
        const auto [pushes, turns] = arrival(cell, last).value_or(Arrival{}).cost;
        for (const Direction push : allDirections) {
            if (open_.contains(cell - push) && ways.connects(cell, cell - last, cell - push)) {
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

std::vector<Direction> BoxRoutes::movesTo(Cell target) const {
    std::vector<Direction> moves;
    CellSet open = open_;
    Cell keeper = keeper_;
    Cell box = box_;
    for (const Direction push : pushesTo(target)) {
        if (keeper != box - push) {
            open.erase(box);
            const auto walk =
                shortestWalk(open, size_, keeper, box - push).value_or(std::vector<Direction>());
            moves.insert(moves.end(), walk.begin(), walk.end());
            open.insert(box);
        }
        moves.push_back(push);
        keeper = box;
        box = box + push;
    }
    return moves;
}

} // namespace quartet::sokoban
