#include "games/sokoban/cli/search_progress.h"

#include "common/cli/progress_line.h"

#include <future>

namespace quartet::sokoban {
namespace {

/// The work has a thread of its own, so that this one can show what `describe` says of it.
template <typename Work>
auto withProgress(const QString& heading, Work work, const std::function<QString()>& describe) {
    QElapsedTimer elapsed;
    elapsed.start();
    auto future = std::async(std::launch::async, work);
    cli::ProgressLine line;
    while (future.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        const double seconds = static_cast<double>(elapsed.elapsed()) / 1000;
        line.show(QString("%1: %2 s, %3").arg(heading).arg(seconds, 0, 'f', 1).arg(describe()));
    }
    return future.get();
}

} // namespace

SolverResult solveWithProgress(const Board& board, int boxes, SolverOptions options,
                               const QString& heading) {
    SolverProgress progress;
    options.progress = &progress;
    return withProgress(
        heading, [&] { return solve(board, options); },
        [&] {
            return QString("%1 positions, up to %2 of %3 boxes placed")
                .arg(progress.positions.load())
                .arg(progress.placed.load())
                .arg(boxes);
        });
}

OptimiserResult optimiseWithProgress(const Board& board, const OptimiserResult& start,
                                     OptimiserOptions options, const QString& heading) {
    std::atomic<std::size_t> moves = start.moves.size();
    std::atomic<int> pushes = start.pushes;
    options.onImproved = [&](const OptimiserResult& better) {
        moves = better.moves.size();
        pushes = better.pushes;
    };
    return withProgress(
        heading, [&] { return optimise(board, start.moves, options); },
        [&] {
            return QString("%1 -> %2 moves, %3 -> %4 pushes")
                .arg(start.moves.size())
                .arg(moves.load())
                .arg(start.pushes)
                .arg(pushes.load());
        });
}

} // namespace quartet::sokoban
