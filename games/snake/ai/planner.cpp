#include "games/snake/ai/planner.h"

namespace quartet::snake {
namespace {

/// A snake that has had time to cover the board this often without a meal is going in circles.
constexpr std::size_t lapsOfPatience = 5;

Position positionOf(const Field& field, const Sight& sight) {
    const auto squaresOf = [&](const auto& things, auto cellOf) {
        Path squares(things.size());
        std::ranges::transform(
            things, squares.begin(), [&](Cell cell) { return field.squareOf(cell); }, cellOf);
        return squares;
    };
    return {.body = squaresOf(sight.body, &Segment::cell),
            .foods = squaresOf(sight.foods, std::identity{}),
            .rocks = squaresOf(sight.rocks, std::identity{})};
}

/// Every move looks fatal, but a ghost survives one into its own body.
Direction desperateMove(const Field& field, const Position& position) {
    for (const Square next : field.neighbours()[position.head()]) {
        const bool isNeck = position.length() > 1 && next == position.body[1];
        if (!isNeck && std::ranges::find(position.rocks, next) == position.rocks.end()) {
            return field.directionOf(position.head(), next);
        }
    }
    return Direction::Up;
}

} // namespace

Direction Planner::choose(const Sight& sight) {
    if (!field_ || field_->board() != sight.board) {
        field_.emplace(sight.board);
        expected_ = {};
    }
    const Field& field = *field_;
    Position position = positionOf(field, sight);
    if (position == expected_ && stepsTaken_ + 1 < route_.size()) {
        ++stepsTaken_;
    } else {
        const Plan fresh = plan(field, position);
        route_.resize(fresh.route.size());
        std::ranges::transform(fresh.route, route_.begin(),
                               [&](Square square) { return field.cellOf(square); });
        stepsTaken_ = 0;
        isSafe_ = fresh.isSafe;
    }
    if (route_.empty()) {
        isStuck_ = true;
        return desperateMove(field, position);
    }

    const Square next = field.squareOf(route_[stepsTaken_]);
    const Direction direction = field.directionOf(position.head(), next);
    stepsSinceMeal_ = position.hasFoodOn(next) ? 0 : stepsSinceMeal_ + 1;
    isStuck_ = !isSafe_ && stepsSinceMeal_ > lapsOfPatience * field.area();
    expected_ = std::move(position);
    expected_.advance({&next, 1});
    return direction;
}

} // namespace quartet::snake
