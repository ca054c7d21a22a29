#pragma once

#include "common/platform/task.h"
#include "games/sokoban/ai/hints/continuation.h"

#include <QElapsedTimer>
#include <QTimer>

#include <memory>

namespace quartet::sokoban {

/// Runs the solver for a window: with a core left free for painting, and reports of its progress.
class SolverTask : public Task {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds usualLimit = std::chrono::seconds(60);
    static constexpr std::chrono::milliseconds reportInterval{200};

    explicit SolverTask(QObject* parent);

    void useSolver(Solver solver) { solver_ = std::move(solver); }

    /// Calls `work(solver, options)` on another thread, and then `use` with its result on this one.
    /// A search that is cancelled, or replaced by the next, gives no result.
    template <typename Work, typename Use>
    void search(std::chrono::milliseconds limit, Work work, Use use) {
        const SolverOptions usual = beginReports(limit);
        start(
            [work = std::move(work), solver = solver_, usual,
             progress = progress_](const std::stop_token& stop) {
                SolverOptions options = usual;
                options.stop = stop;
                options.progress = progress.get();
                return work(solver, options);
            },
            std::move(use));
    }

    /// How much of its time it has used, in hundredths.
    int percent() const;
    QString progressText() const;
    /// Why there is no answer, in a sentence.
    static QString explain(Obstacle obstacle);

signals:
    /// Now and then while it runs. A quick search is over before the first.
    void progressed();

private:
    SolverOptions beginReports(std::chrono::milliseconds limit);

    Solver solver_ = solve;
    QTimer timer_;
    QElapsedTimer elapsed_;
    std::chrono::milliseconds limit_ = usualLimit;
    std::shared_ptr<SolverProgress> progress_ = std::make_shared<SolverProgress>();
};

} // namespace quartet::sokoban
