#pragma once

#include "games/sokoban/ai/hints/solver_task.h"

#include <QTest>

#include <condition_variable>

namespace quartet::testing {

/// Searches until it is cancelled.
inline sokoban::SolverResult tirelessSolver(const sokoban::Board& /*board*/,
                                            const sokoban::SolverOptions& options) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, options.stop, [] { return false; });
    return {.obstacle = sokoban::Obstacle::Cancelled};
}

inline sokoban::SolverResult baffledSolver(const sokoban::Board& /*board*/,
                                           const sokoban::SolverOptions& /*options*/) {
    return {.obstacle = sokoban::Obstacle::Time};
}

inline sokoban::SolverTask& searchIn(const QWidget& widget) {
    return *widget.findChild<sokoban::SolverTask*>();
}

inline void awaitSearch(const QWidget& widget) {
    QVERIFY(QTest::qWaitFor([&] { return !searchIn(widget).isRunning(); }, 60'000));
}

} // namespace quartet::testing
