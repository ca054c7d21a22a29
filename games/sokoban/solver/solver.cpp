#include "games/sokoban/solver/solver.h"

#include <algorithm>
#include <deque>
#include <map>

namespace quartet::sokoban {

SolverResult solve(const Board& board, const SolverOptions& options) {
    using State = std::vector<int>; // The sorted boxes, then the keeper.
    const auto deadline = std::chrono::steady_clock::now() + options.timeLimit;
    const auto index = [&](Cell cell) { return static_cast<int>(board.size.indexOf(cell)); };
    const auto cellAt = [&](int at) { return Cell{at % board.size.width, at / board.size.width}; };
    State start;
    board.size.forEachCell([&](Cell cell) {
        if (board.floor.contains(cell) && board.boxes.contains(cell)) {
            start.push_back(index(cell));
        }
    });
    start.push_back(index(board.keeper));
    std::map<State, std::pair<State, Direction>> from{{start, {}}};
    SolverResult result;
    for (std::deque<State> open{start}; !open.empty(); open.pop_front(), ++result.positions) {
        if (options.stop.stop_requested() || std::chrono::steady_clock::now() > deadline) {
            result.obstacle = options.stop.stop_requested() ? Obstacle::Cancelled : Obstacle::Time;
            return result;
        }
        for (const Direction direction : allDirections) {
            State next = open.front();
            const Cell to = cellAt(next.back()) + direction;
            const auto last = next.end() - 1;
            const auto box = std::find(next.begin(), last, index(to));
            const bool pushes = box != last;
            if (!board.floor.contains(to) ||
                (pushes && (!board.floor.contains(to + direction) ||
                            std::find(next.begin(), last, index(to + direction)) != last))) {
                continue;
            }
            *last = index(to);
            if (pushes) {
                *box = index(to + direction);
                std::sort(next.begin(), last);
            }
            if (!from.try_emplace(next, open.front(), direction).second) {
                continue;
            }
            open.push_back(next);
            if (pushes && std::all_of(next.begin(), last,
                                      [&](int at) { return board.goals.contains(cellAt(at)); })) {
                for (; next != start; next = State(from[next].first)) {
                    const State& before = from[next].first;
                    result.pushes +=
                        std::equal(before.begin(), before.end() - 1, next.begin()) ? 0 : 1;
                    result.moves.insert(result.moves.begin(), from[next].second);
                }
                result.verdict = Verdict::Solved;
                return result;
            }
        }
    }
    result.verdict = Verdict::Unsolvable;
    return result;
}

} // namespace quartet::sokoban
