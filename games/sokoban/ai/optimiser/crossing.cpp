#include "games/sokoban/ai/optimiser/crossing.h"

#include "common/core/random.h"

#include <queue>

#include <algorithm>
#include <unordered_map>

namespace quartet::sokoban::optimiser {
namespace {

/// The positions that some solutions pass, and the steps between them.
class PositionGraph {
public:
    PositionGraph(const Task& task, solver::ResourceLimits& limits)
        : task_(task), limits_(limits), arena_(&limits), positions_(&arena_),
          start_(positionOf(Line(task.board))) {}

    void add(std::span<const Direction> solution);
    Steps cheapestWay();

private:
    struct Position;
    struct Exit {
        Position* to = nullptr;
        bool isPush = false;
    };
    struct Position {
        /// By Direction.
        std::array<Exit, 4> exits{};
        bool isDone = false;
        /// The cheapest way here that is known.
        std::optional<Cost> cost{};
        const Position* before = nullptr;
        Direction lastStep{};
    };

    Position& positionOf(const Line& line);
    static Steps stepsTo(const Position& end);

    const Task& task_;
    const solver::ResourceLimits& limits_;
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<std::uint64_t, Position> positions_;
    Position& start_;
};

PositionGraph::Position& PositionGraph::positionOf(const Line& line) {
    const bool owesPush = task_.needsPush && line.pushes() == 0;
    const std::size_t keeper = task_.board.size.indexOf(line.keeper());
    Position& position =
        positions_[line.fingerprint() + Random(owesPush ? ~keeper : keeper).next()];
    position.isDone = task_.isDoneBy(line);
    return position;
}

void PositionGraph::add(std::span<const Direction> solution) {
    Line line(task_.board);
    Position* position = &start_;
    for (const Direction step : solution) {
        limits_.check();
        const bool isPush = line.walk({step}).move.pushed;
        Position* next = &positionOf(line);
        position->exits.at(static_cast<std::size_t>(step)) = {next, isPush};
        position = next;
    }
}

/// Dijkstra's algorithm.
Steps PositionGraph::cheapestWay() {
    using Entry = std::pair<Cost, Position*>;
    const auto isDearer = [](const Entry& a, const Entry& b) { return a.first > b.first; };
    std::priority_queue<Entry, std::vector<Entry>, decltype(isDearer)> open;
    start_.cost = Cost{};
    for (open.emplace(Cost{}, &start_); !open.empty();) {
        limits_.check();
        const auto [cost, position] = open.top();
        open.pop();
        if (position->isDone) {
            return stepsTo(*position);
        }
        for (const Direction step : allDirections) {
            const auto [next, isPush] = position->exits.at(static_cast<std::size_t>(step));
            const Cost further = cost + Cost::of(task_.objective, 1, isPush ? 1 : 0);
            if (next != nullptr && (!next->cost || further < next->cost)) {
                next->cost = further;
                next->before = position;
                next->lastStep = step;
                open.emplace(further, next);
            }
        }
    }
    return {};
}

Steps PositionGraph::stepsTo(const Position& end) {
    Steps steps;
    for (const Position* position = &end; position->before != nullptr;
         position = position->before) {
        steps.push_back(position->lastStep);
    }
    std::ranges::reverse(steps);
    return steps;
}

} // namespace

Steps cross(const Task& task, std::initializer_list<std::span<const Direction>> solutions,
            solver::ResourceLimits& limits) {
    PositionGraph graph(task, limits);
    for (const std::span<const Direction> solution : solutions) {
        graph.add(solution);
    }
    return graph.cheapestWay();
}

} // namespace quartet::sokoban::optimiser
