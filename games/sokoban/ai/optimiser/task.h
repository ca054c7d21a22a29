#pragma once

#include "games/sokoban/ai/optimiser/optimiser.h"
#include "games/sokoban/rules/line.h"

namespace quartet::sokoban::optimiser {

using Steps = std::vector<Direction>;

/// Moves and pushes, in the order that the objective compares them in.
struct Cost {
    int major = 0;
    int minor = 0;

    static Cost of(Objective objective, int moves, int pushes) {
        return objective == Objective::Moves ? Cost{moves, pushes} : Cost{pushes, moves};
    }
    int moves(Objective objective) const { return objective == Objective::Moves ? major : minor; }
    int pushes(Objective objective) const { return objective == Objective::Moves ? minor : major; }

    Cost operator+(Cost other) const { return {major + other.major, minor + other.minor}; }
    Cost operator-(Cost other) const { return {major - other.major, minor - other.minor}; }
    auto operator<=>(const Cost&) const = default;
};

struct PricedSteps {
    Steps steps;
    Cost cost;
};

/// To bring the boxes of a board to its goals, and the keeper to one of `ends`. A level is a task,
/// and so is any stretch of a solution, whose goals are where that leaves the boxes.
struct Task {
    Board board;
    CellSet ends;
    /// One of the ends, unless the keeper may end anywhere.
    std::optional<Cell> finish;
    Objective objective = Objective::Moves;
    /// Set for a level that starts with every box on a goal.
    bool needsPush = false;

    static Task forLevel(const Board& board, Objective objective, std::optional<Cell> finish);

    /// Nothing unless the steps are legal and leave the task done.
    std::optional<Cost> costOf(std::span<const Direction> steps) const;
    /// The steps up to where they first have the task done, if they get that far.
    std::optional<PricedSteps> price(std::span<const Direction> steps) const;
    bool isDoneBy(const Line& line) const;
    /// What this stretch of the steps does, down to the keeper's square after it.
    Task partDoneBy(std::span<const Direction> steps, Stretch stretch) const;
};

void append(Steps& steps, std::span<const Direction> more);
/// The steps within a stretch.
Steps stepsIn(std::span<const Direction> steps, Stretch stretch);
/// The steps with others in the place of a stretch.
Steps replaced(std::span<const Direction> steps, Stretch stretch, const Steps& replacement);

} // namespace quartet::sokoban::optimiser
