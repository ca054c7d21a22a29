#include "games/sokoban/ai/hints/way_back.h"

#include <algorithm>

namespace quartet::sokoban {
namespace {

/// No position may take more than this share of the time, so that several get a turn.
constexpr int fewestAttempts = 4;

/// Walking decides nothing, so only the positions just before pushes matter.
std::vector<int> positionsBeforePushes(const Line& line, int first) {
    std::vector<int> positions;
    for (int moves = first; moves < line.moves(); ++moves) {
        if (line.history()[static_cast<std::size_t>(moves)].pushed) {
            positions.push_back(moves);
        }
    }
    return positions;
}

} // namespace

/// All that comes before a winnable position is winnable, and all after a lost one is lost, so the
/// history can be bisected.
WayBack findWayBack(Line line, std::optional<int> known, const Solver& solver,
                    SolverOptions options) {
    using std::chrono::steady_clock;
    const auto deadline = steady_clock::now() + options.timeLimit;
    const auto longestAttempt = options.timeLimit / fewestAttempts;
    const std::vector<int> positions = positionsBeforePushes(line, known.value_or(-1) + 1);

    auto first = positions.begin();
    auto end = std::ranges::partition_point(positions, [&](int moves) {
        line.seek(moves);
        return !isPlainlyLost(line);
    });
    WayBack way{.moves = known, .isHopeless = !known && end == first};
    // Most often the last push was the mistake, so the first attempt is not in the middle.
    for (bool isFirst = true; first != end; isFirst = false) {
        const auto left = ceil<std::chrono::milliseconds>(deadline - steady_clock::now());
        if (left.count() <= 0 || options.stop.stop_requested()) {
            break;
        }
        const auto tried = isFirst ? end - 1 : first + (end - first) / 2;
        line.seek(*tried);
        options.timeLimit = std::min(left, longestAttempt);
        Continuation result = findContinuation(line, solver, options);
        if (result.verdict == Verdict::Solved) {
            way.moves = *tried;
            way.solution = std::move(result.moves);
            first = tried + 1;
        } else {
            way.isHopeless =
                !known && tried == positions.begin() && result.verdict == Verdict::Unsolvable;
            end = tried;
        }
    }
    line.seek(way.moves.value_or(0));
    way.solution = shortened(line, way.solution, options);
    return way;
}

} // namespace quartet::sokoban
