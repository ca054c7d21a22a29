#include "games/sokoban/ai/solver/search_problem.h"

namespace quartet::sokoban::solver {

SearchProblem::SearchProblem(const Board& board, std::optional<Cell> finish)
    : board_(board, finish), forward_(board_, Motion::Push, board_.start().boxes, board_.goals()),
      backward_(board_, Motion::Pull, board_.goals(), board_.start().boxes) {
    BoardState state(board_);
    findStarts(state);
    findEnds(state);
}

void SearchProblem::findStarts(BoardState& state) {
    const Position& start = board_.start();
    if (start.boxes != board_.goals()) {
        starts_.push_back({start});
        return;
    }
    // A board that starts solved takes at least one push, so the search begins after it.
    state.arrange(start);
    for (int box = 0; box < start.boxes.count(); ++box) {
        for (Sides sides = forward_.movesOf(state, start.boxes[box]); sides != 0;) {
            Position pushed{start.boxes, start.boxes[box]};
            pushed.boxes[box] = board_.destination(pushed.keeper, takeLowest(sides), Motion::Push);
            starts_.push_back({pushed, {.box = box}});
        }
    }
}

/// Unless the board says where, the keeper may finish in any stretch of floor that the boxes leave.
void SearchProblem::findEnds(BoardState& state) {
    if (const std::optional<Square> finish = board_.finish()) {
        ends_.push_back({{board_.goals(), *finish}});
        return;
    }
    state.arrange(board_.goals());
    state.walkFrom(
        *std::ranges::find_if(board_.floor(), [&](Square square) { return state.isFree(square); }));
    state.findCorrals();
    ends_.push_back({state.position()});
    for (int corral = 0; corral < state.corralCount(); ++corral) {
        ends_.push_back({{board_.goals(), state.corral(corral).front()}});
    }
}

Squares SearchProblem::keepers(Motion motion) const {
    Squares keepers;
    if (motion == Motion::Push) {
        keepers.push_back(board_.start().keeper);
        return keepers;
    }
    for (const Root& root : ends_) {
        keepers.push_back(root.position.keeper);
    }
    return keepers;
}

} // namespace quartet::sokoban::solver
