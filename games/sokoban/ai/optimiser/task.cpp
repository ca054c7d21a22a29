#include "games/sokoban/ai/optimiser/task.h"

#include <algorithm>

namespace quartet::sokoban::optimiser {
namespace {

/// The squares of the solved board from which the keeper can walk to this one.
CellSet regionAround(const Board& board, Cell finish) {
    CellSet region(board.size);
    for (std::vector<Cell> open{finish}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (board.floor.contains(cell) && !board.goals.contains(cell) && !region.contains(cell)) {
            region.insert(cell);
            for (const Direction direction : allDirections) {
                open.push_back(cell + direction);
            }
        }
    }
    return region;
}

bool play(Line& line, std::span<const Direction> steps) {
    return std::ranges::all_of(
        steps, [&](Direction step) { return line.walk({step}).kind == Event::Kind::Moved; });
}

} // namespace

Task Task::forLevel(const Board& board, Objective objective, std::optional<Cell> finish) {
    const Line start(board);
    return {board, finish ? regionAround(board, *finish) : board.floor, finish, objective,
            start.placedCount() == start.boxCount()};
}

std::optional<Cost> Task::costOf(std::span<const Direction> steps) const {
    Line line(board);
    if (!play(line, steps) || !isDoneBy(line)) {
        return std::nullopt;
    }
    return Cost::of(objective, line.moves(), line.pushes());
}

std::optional<PricedSteps> Task::price(std::span<const Direction> steps) const {
    Line line(board);
    for (auto step = steps.begin(); !isDoneBy(line); ++step) {
        if (step == steps.end() || line.walk({*step}).kind != Event::Kind::Moved) {
            return std::nullopt;
        }
    }
    return PricedSteps{line.path(), Cost::of(objective, line.moves(), line.pushes())};
}

bool Task::isDoneBy(const Line& line) const {
    return line.placedCount() == line.boxCount() && ends.contains(line.keeper()) &&
           (line.pushes() > 0 || !needsPush);
}

Task Task::partDoneBy(std::span<const Direction> steps, Stretch stretch) const {
    Line line(board);
    play(line, stepsIn(steps, {0, stretch.first}));
    Task part{line.position(), CellSet(board.size), {}, objective, needsPush && line.pushes() == 0};
    play(line, stepsIn(steps, stretch));
    part.board.goals = line.boxes();
    part.ends.insert(line.keeper());
    part.finish = line.keeper();

    const int pushes = line.pushes();
    play(line, steps.subspan(static_cast<std::size_t>(stretch.end)));
    part.needsPush = part.needsPush && line.pushes() == pushes;
    return part;
}

void append(Steps& steps, std::span<const Direction> more) {
    steps.insert(steps.end(), more.begin(), more.end());
}

Steps stepsIn(std::span<const Direction> steps, Stretch stretch) {
    return {steps.begin() + stretch.first, steps.begin() + stretch.end};
}

Steps replaced(std::span<const Direction> steps, Stretch stretch, const Steps& replacement) {
    Steps result = stepsIn(steps, {0, stretch.first});
    append(result, replacement);
    append(result, steps.subspan(static_cast<std::size_t>(stretch.end)));
    return result;
}

} // namespace quartet::sokoban::optimiser
