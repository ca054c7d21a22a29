#include "games/sokoban/ai/hints/continuation.h"

#include "games/sokoban/ai/optimiser/optimiser.h"
#include "games/sokoban/rules/deadlocks.h"
#include "games/sokoban/rules/routes.h"

#include <algorithm>

namespace quartet::sokoban {
namespace {

Board boardToSolve(const Line& line) {
    if (line.course() == Course::Forward) {
        return line.position();
    }
    Board board = line.board();
    board.size.forEachCell([&](Cell cell) {
        if (board.floor.contains(cell)) {
            line.board().goals.contains(cell) ? board.boxes.insert(cell) : board.boxes.erase(cell);
            line.boxes().contains(cell) ? board.goals.insert(cell) : board.goals.erase(cell);
        }
    });
    return board;
}

/// A keeper who may still climb can get anywhere.
std::optional<Cell> finishFor(const Line& line) {
    return line.course() == Course::Reverse && !line.mayClimb() ? std::optional(line.keeper())
                                                                : std::nullopt;
}

/// The opposite of movesAlong().
std::vector<Direction> solutionAlong(const Line& line, std::span<const Move> moves) {
    std::vector<Direction> solution;
    if (line.course() == Course::Forward) {
        std::ranges::transform(moves, std::back_inserter(solution), &Move::direction);
        return solution;
    }
    std::transform(std::ranges::find_if(moves, &Move::pushed), moves.end(),
                   std::back_inserter(solution),
                   [](const Move& move) { return opposite(move.direction); });
    std::ranges::reverse(solution);
    return solution;
}

} // namespace

bool isPlainlyLost(const Line& line) {
    const Board board = boardToSolve(line);
    return DeadlockFinder(board).find(board.boxes).has_value();
}

Continuation findContinuation(const Line& line, const Solver& solver, SolverOptions options) {
    options.finish = finishFor(line);
    const SolverResult result = solver(boardToSolve(line), options);
    return {result.verdict, result.obstacle, movesAlong(line, result.moves)};
}

std::vector<Move> shortened(const Line& line, const std::vector<Move>& moves,
                            const SolverOptions& options) {
    if (moves.empty()) {
        return {};
    }
    return movesAlong(line, optimise(boardToSolve(line), solutionAlong(line, moves),
                                     {.timeLimit = shorteningLimit,
                                      .memoryLimit = options.memoryLimit,
                                      .threads = options.threads,
                                      .finish = finishFor(line),
                                      .stop = options.stop})
                                .moves);
}

std::vector<Move> movesAlong(const Line& line, std::span<const Direction> solution) {
    Line forward(boardToSolve(line));
    for (const Direction step : solution) {
        forward.walk({step});
    }
    if (!forward.hasPlacedAll()) {
        return {};
    }
    if (line.course() == Course::Forward) {
        return forward.history();
    }
    forward.seek(forward.beforeLastPush() + 1);
    const auto walk = walkTo(line, forward.keeper());
    if (!walk) {
        return {};
    }
    std::vector<Move> moves;
    for (const Direction step : *walk) {
        moves.push_back({step});
    }
    for (int index = forward.moves() - 1; index >= 0; --index) {
        moves.push_back({opposite(forward.moveAt(index).direction), forward.moveAt(index).pushed});
    }
    return moves;
}

} // namespace quartet::sokoban
