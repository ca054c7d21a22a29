#include "games/sokoban/ai/optimiser/heading.h"

namespace quartet::sokoban::optimiser {
namespace {

solver::SearchDirection directionOn(const solver::StaticBoard& board, Motion motion) {
    const Squares& boxes = board.start().boxes;
    return motion == Motion::Push ? solver::SearchDirection(board, motion, boxes, board.goals())
                                  : solver::SearchDirection(board, motion, board.goals(), boxes);
}

void moveBox(std::vector<std::int16_t>& boxes, Square from, Square to) {
    *std::ranges::find(boxes, from) = static_cast<std::int16_t>(to);
}

} // namespace

Heading::Heading(const Task& task, Motion motion)
    : task_(task), board_(task.board), direction_(directionOn(board_, motion)),
      start_(1, board_.start().keeper) {
    // Both boards have their floor in reading order.
    auto square = board_.floor().begin();
    task.board.size.forEachCell([&](Cell cell) {
        if (task.board.floor.contains(cell)) {
            if (task.ends.contains(cell) && !task.board.goals.contains(cell)) {
                ends_.push_back(*square);
            }
            ++square;
        }
    });
}

int Heading::shovesLeft(Layout boxes) const {
    int sum = 0;
    for (const Square box : boxes) {
        sum += direction_.distances[box];
    }
    return sum;
}

std::vector<Waypoint> Heading::waypointsOf(const Steps& solution) const {
    std::vector<std::int16_t> boxes(board_.start().boxes.begin(), board_.start().boxes.end());
    Square keeper = board_.start().keeper;
    // Until the end, `remaining` is what lies behind, which is right for a search that pulls.
    std::vector<Waypoint> waypoints;
    Cost spent;
    const auto mark = [&] { waypoints.push_back({boxes, keeper, spent}); };
    if (isForward()) {
        mark();
    }
    for (const Direction direction : solution) {
        const int step = board_.step(static_cast<Side>(direction));
        const bool isPush = std::ranges::count(boxes, keeper + step) > 0;
        if (isPush && !isForward()) {
            mark();
        }
        keeper += step;
        spent = spent + Cost::of(task_.objective, 1, isPush ? 1 : 0);
        if (isPush) {
            moveBox(boxes, keeper, keeper + step);
        }
        if (isPush && isForward()) {
            mark();
        }
    }
    if (isForward()) {
        for (Waypoint& waypoint : waypoints) {
            waypoint.remaining = spent - waypoint.remaining;
        }
    } else {
        mark();
        std::ranges::reverse(waypoints);
    }
    return waypoints;
}

Steps Heading::spell(std::vector<Shove> shoves) const {
    if (!isForward()) {
        std::ranges::reverse(shoves);
        for (Shove& shove : shoves) {
            shove = Shove::of(boxAfter(shove), shove.side);
        }
    }
    Steps steps;
    std::vector<std::int16_t> boxes(board_.start().boxes.begin(), board_.start().boxes.end());
    Square keeper = board_.start().keeper;
    FloorPlan plan(board_);
    const auto walkToNearestOf = [&](std::span<const Square> squares) {
        plan.arrange(boxes);
        plan.walkFrom({&keeper, 1});
        append(steps, plan.walkTo(squares).value_or(Steps{}));
    };
    for (const Shove push : shoves) {
        walkToNearestOf(std::array{push.box + board_.step(push.side)});
        steps.push_back(static_cast<Direction>(solver::across(push.side)));
        keeper = push.box;
        moveBox(boxes, keeper, keeper - board_.step(push.side));
    }
    walkToNearestOf(ends_);
    return steps;
}

} // namespace quartet::sokoban::optimiser
