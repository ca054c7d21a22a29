#include "games/sokoban/ai/optimiser/window.h"

#include "games/sokoban/ai/solver/static_board.h"

#include <algorithm>

namespace quartet::sokoban::optimiser {
namespace {

Stretch stretchAround(const Task& task, const Steps& solution, int firstPush, int count) {
    Stretch stretch;
    Line line(task.board);
    for (const Direction step : solution) {
        const bool isPush = line.walk({step}).move.pushed;
        if (line.pushes() > firstPush + count) {
            break;
        }
        if (isPush && line.pushes() <= firstPush) {
            stretch.first = line.moves();
        }
        stretch.end = line.moves();
    }
    return stretch;
}

/// Where the keeper steps, and where boxes are pushed to.
CellSet squaresUsedBy(const Board& board, const Steps& steps) {
    CellSet used(board.size);
    Line line(board);
    used.insert(line.keeper());
    for (const Direction step : steps) {
        if (line.walk({step}).move.pushed) {
            used.insert(line.keeper() + step);
        }
        used.insert(line.keeper());
    }
    return used;
}

} // namespace

Window::Window(const Task& whole, const Steps& solution, int first, int count)
    : stretch(stretchAround(whole, solution, first, count)),
      task(whole.partDoneBy(solution, stretch)), steps(stepsIn(solution, stretch)) {
    if (stretch.end == std::ssize(solution)) {
        task.ends = whole.ends;
        task.finish = whole.finish;
    }
}

void Window::fixIdleBoxes() {
    Board& board = task.board;
    const CellSet used = squaresUsedBy(board, steps);
    board.size.forEachCell([&](Cell cell) {
        if (board.boxes.contains(cell) && !used.contains(cell)) {
            board.floor.erase(cell);
        }
    });
}

bool Window::narrowToFit() {
    Board& board = task.board;
    if (solver::StaticBoard::fits(board)) {
        return true;
    }
    const CellSet used = squaresUsedBy(board, steps);
    board.size.forEachCell([&](Cell cell) {
        const auto leadsToUsed = [&](Direction step) { return used.contains(cell + step); };
        if (!used.contains(cell) && std::ranges::none_of(allDirections, leadsToUsed)) {
            board.floor.erase(cell);
        }
    });
    return solver::StaticBoard::fits(board);
}

} // namespace quartet::sokoban::optimiser
