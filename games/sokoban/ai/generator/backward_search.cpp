#include "games/sokoban/ai/generator/backward_search.h"

#include <queue>

#include <algorithm>

namespace quartet::sokoban::generator {
namespace {

/// Appends a shortest walk, which must exist.
void walk(const FloorPlan& floorPlan, SquareSet passable, SquareSet from, SquareSet to,
          std::vector<Direction>& moves) {
    std::vector<SquareSet> within{to};
    while ((within.back() & from) == 0) {
        within.push_back(within.back() | (floorPlan.around(within.back()) & passable));
    }
    // Going straight on where that is as short spares the keeper a zigzag.
    Direction direction = moves.empty() ? Direction::Up : moves.back();
    for (within.pop_back(); !within.empty(); within.pop_back()) {
        while ((floorPlan.step(from, direction) & within.back()) == 0) {
            direction = clockwise(direction);
        }
        from = floorPlan.step(from, direction);
        moves.push_back(direction);
    }
}

/// Dijkstra's search, by single pulls from the solved board back to the start.
class DijkstraSearch {
public:
    DijkstraSearch(const Puzzle& puzzle, Metric metric)
        : puzzle_(puzzle), floorPlan_(puzzle.floorPlan()),
          move_(1 + weightIf(metric == Metric::Moves)), push_(weightIf(metric == Metric::Pushes)) {}

    std::vector<Direction> run() {
        offer({.boxes = puzzle_.goals, .keeper = puzzle_.floor & ~puzzle_.goals});
        while (!queue_.empty()) {
            const auto [cost, place] = queue_.top();
            queue_.pop();
            if (nodes_[place].keeper == 0) {
                return movesFrom(nodes_[place].next);
            }
            if (cost == nodes_[place].cost) {
                expand(place);
            }
        }
        return {};
    }

private:
    /// Four counts of 16 bits, the most important on top.
    using Cost = std::uint64_t;
    using Queued = std::pair<Cost, std::uint32_t>;

    /// The position just before a push. In the solved one the keeper is anywhere, and in the one
    /// that ends the search, nowhere.
    struct Node {
        SquareSet boxes = 0;
        SquareSet keeper = 0;
        Direction push = Direction::Up;
        std::uint32_t next = StateIndex::none;
        Cost cost = 0;
    };

    static constexpr Cost perLine = Cost{1} << 32U;
    static constexpr Cost perChange = Cost{1} << 16U;

    static constexpr Cost weightIf(bool isChosen) { return isChosen ? Cost{1} << 48U : 0; }

    void expand(std::uint32_t place) {
        const Node node = nodes_[place];
        const bool isSolved = place == 0;
        const SquareSet nextBox = isSolved ? 0 : floorPlan_.step(node.keeper, node.push);
        Cost cost = node.cost;
        SquareSet seen = node.boxes;
        for (SquareSet ring = node.keeper; ring != 0; ring = floorPlan_.around(ring) & ~seen) {
            seen |= ring;
            if (!isSolved && node.boxes == puzzle_.boxes && (ring & puzzle_.keeper) != 0) {
                offer({.next = place, .cost = cost});
            }
            cost += move_;
            for (const Direction push : allDirections) {
                const Direction pull = opposite(push);
                const SquareSet pullers =
                    ring & floorPlan_.step(node.boxes, pull) & floorPlan_.step(~node.boxes, push);
                forEachSquare(pullers, [&](SquareSet from) {
                    const SquareSet box = floorPlan_.step(from, push);
                    const Cost turn = push == node.push ? 0 : perLine;
                    offer({node.boxes ^ box ^ from, floorPlan_.step(from, pull), push, place,
                           cost + push_ + (box == nextBox ? turn : perLine + perChange)});
                });
            }
        }
    }

    std::uint32_t& slotFor(const Node& node) {
        return index_.slotFor(node.boxes + 3 * node.keeper, [&](std::uint32_t place) {
            const Node& other = nodes_[place];
            return other.boxes == node.boxes && other.keeper == node.keeper &&
                   other.push == node.push;
        });
    }

    void offer(const Node& node) {
        if (!index_.hasRoomFor(nodes_.size() + 1)) {
            index_.reset(4 * nodes_.size() + 1);
            for (std::uint32_t place = 0; place < nodes_.size(); ++place) {
                slotFor(nodes_[place]) = place;
            }
        }
        std::uint32_t& place = slotFor(node);
        if (place == StateIndex::none) {
            place = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back(node);
        } else if (node.cost < nodes_[place].cost) {
            nodes_[place] = node;
        } else {
            return;
        }
        queue_.emplace(node.cost, place);
    }

    std::vector<Direction> movesFrom(std::uint32_t place) const {
        std::vector<Direction> moves;
        SquareSet keeper = puzzle_.keeper;
        for (; place != 0; place = nodes_[place].next) {
            const Node& node = nodes_[place];
            walk(floorPlan_, ~node.boxes, keeper, node.keeper, moves);
            moves.push_back(node.push);
            keeper = floorPlan_.step(node.keeper, node.push);
        }
        return moves;
    }

    Puzzle puzzle_;
    FloorPlan floorPlan_;
    Cost move_;
    Cost push_;

    std::vector<Node> nodes_;
    StateIndex index_;
    /// The place breaks ties, so every library's heap gives the same order.
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
};

} // namespace

void StateIndex::reset(std::size_t states) {
    slots_.assign(std::bit_ceil(2 * states), none);
    shift_ = static_cast<unsigned>(64 - std::countr_zero(slots_.size()));
}

std::span<const SolvablePosition> BackwardSearch::run(const FloorPlan& floorPlan, SquareSet goals,
                                                      std::size_t most) {
    // One position has fewer successors than this, so the index cannot fill up between checks.
    constexpr std::size_t margin = 256;
    starts_.clear();
    index_.reset(most + margin);
    for (const SquareSet region : floorPlan.partsOf(floorPlan.floor() & ~goals)) {
        add(floorPlan, {.boxes = goals, .region = region});
    }
    for (std::size_t next = 0; next < starts_.size() && starts_.size() <= most; ++next) {
        pullEveryBox(floorPlan, starts_[next]);
    }
    work_ += static_cast<std::int64_t>(starts_.size());
    return std::span(starts_).first(starts_.size() <= most ? starts_.size() : 0);
}

void BackwardSearch::pullEveryBox(const FloorPlan& floorPlan, SolvablePosition from) {
    for (const Direction pull : allDirections) {
        const Direction push = opposite(pull);
        const SquareSet pullers = from.region & floorPlan.step(from.region, push);
        forEachSquare(from.boxes & floorPlan.step(pullers, push), [&](SquareSet box) {
            const int changes = from.boxChanges + ((box & from.firstBoxes) != 0 ? 0 : 1);
            for (SquareSet to = floorPlan.step(box, pull); (to & pullers) != 0;
                 to = floorPlan.step(to, pull)) {
                add(floorPlan, {from.boxes ^ box ^ to, floorPlan.step(to, pull), to,
                                from.boxLines + 1, changes});
            }
        });
    }
}

/// Any part of the region will do: most positions are known already, and need no flood fill.
void BackwardSearch::add(const FloorPlan& floorPlan, const SolvablePosition& start) {
    std::uint32_t& place = index_.slotFor(start.boxes, [&](std::uint32_t other) {
        return starts_[other].boxes == start.boxes && (starts_[other].region & start.region) != 0;
    });
    if (place == StateIndex::none) {
        place = static_cast<std::uint32_t>(starts_.size());
        starts_.push_back(start);
        starts_.back().region = floorPlan.spread(start.region, ~start.boxes);
        return;
    }
    SolvablePosition& known = starts_[place];
    if (known.boxLines == start.boxLines && start.boxChanges <= known.boxChanges) {
        const bool isTie = start.boxChanges == known.boxChanges;
        known.firstBoxes = start.firstBoxes | (isTie ? known.firstBoxes : 0);
        known.boxChanges = start.boxChanges;
    }
}

std::vector<Direction> bestSolution(const Puzzle& puzzle, Metric metric) {
    return DijkstraSearch(puzzle, metric).run();
}

} // namespace quartet::sokoban::generator
