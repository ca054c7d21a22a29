#include "games/snake/ai/planning_autopilot.h"

namespace quartet::snake {
namespace {

/// A snake that has had time to cover the board this often without a meal is going in circles.
constexpr std::size_t lapsOfPatience = 5;

Position positionOf(const BoardGraph& graph, const Sight& sight) {
    const auto squaresOf = [&](const auto& things, auto cellOf) {
        Path squares(things.size());
        std::ranges::transform(
            things, squares.begin(), [&](Cell cell) { return graph.squareOf(cell); }, cellOf);
        return squares;
    };
    return {.body = squaresOf(sight.body, &Segment::cell),
            .foods = squaresOf(sight.foods, std::identity{}),
            .rocks = squaresOf(sight.rocks, std::identity{})};
}

/// Every move looks fatal, but a ghost survives one into its own body.
Direction desperateMove(const BoardGraph& graph, const Position& position) {
    for (const Square next : graph.neighbours()[position.head()]) {
        const bool isNeck = position.length() > 1 && next == position.body[1];
        if (!isNeck && std::ranges::find(position.rocks, next) == position.rocks.end()) {
            return graph.directionOf(position.head(), next);
        }
    }
    return Direction::Up;
}

} // namespace

Direction PlanningAutopilot::choose(const Sight& sight) {
    if (!graph_ || graph_->board() != sight.board) {
        graph_.emplace(sight.board);
        expected_ = {};
    }
    const BoardGraph& graph = *graph_;
    Position position = positionOf(graph, sight);
    if (position == expected_ && stepsTaken_ + 1 < route_.size()) {
        ++stepsTaken_;
    } else {
        const RoutePlan fresh = plan(graph, position);
        route_.resize(fresh.route.size());
        std::ranges::transform(fresh.route, route_.begin(),
                               [&](Square square) { return graph.cellOf(square); });
        stepsTaken_ = 0;
        isSafe_ = fresh.isSafe;
    }
    if (route_.empty()) {
        isStuck_ = true;
        return desperateMove(graph, position);
    }

    const Square next = graph.squareOf(route_[stepsTaken_]);
    const Direction direction = graph.directionOf(position.head(), next);
    stepsSinceMeal_ = position.hasFoodOn(next) ? 0 : stepsSinceMeal_ + 1;
    isStuck_ = !isSafe_ && stepsSinceMeal_ > lapsOfPatience * graph.area();
    expected_ = std::move(position);
    expected_.advance({&next, 1});
    return direction;
}

} // namespace quartet::snake
