#pragma once

#include "games/sokoban/ai/hints/way_back.h"

#include <QElapsedTimer>
#include <QTimer>

#include <memory>
#include <thread>

namespace quartet::sokoban {

/// Runs the solver for a window: on threads of its own, with a core left free for painting.
/// Only destroying it waits for them, and then only until they have noticed.
class Search : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds usualLimit = std::chrono::seconds(60);
    static constexpr std::chrono::milliseconds reportInterval{200};

    explicit Search(QObject* parent);

    void useSolver(Solver solver) { solver_ = std::move(solver); }

    /// Calls `work(solver, options)` on another thread, and then `use` with its result on this one.
    /// A search that is cancelled, or replaced by the next, gives no result.
    template <typename Work, typename Use>
    void start(std::chrono::milliseconds limit, Work work, Use use) {
        launch(limit,
               [work = std::move(work), use = std::move(use)](
                   const Solver& solver, const SolverOptions& options) -> Sequel {
                   return [use, result = work(solver, options)] { use(result); };
               });
    }

    void cancel();
    bool isRunning() const { return timer_.isActive(); }

    /// How much of its time it has used, in hundredths.
    int percent() const;
    QString progressText() const;
    /// Why there is no answer, in a sentence.
    static QString explain(Obstacle obstacle);

signals:
    /// Now and then while it runs. A quick search is over before the first.
    void progressed();

private:
    using Sequel = std::function<void()>;
    using Job = std::function<Sequel(const Solver&, const SolverOptions&)>;

    void launch(std::chrono::milliseconds limit, Job job);

    Solver solver_ = solve;
    QTimer timer_;
    QElapsedTimer elapsed_;
    std::chrono::milliseconds limit_ = usualLimit;
    std::shared_ptr<SolverProgress> progress_ = std::make_shared<SolverProgress>();
    /// Last, so that it has ended before the rest goes.
    std::jthread thread_;
};

} // namespace quartet::sokoban
