#pragma once

#include "common/platform/task.h"
#include "games/sokoban/levels/optimiser_book.h"

namespace quartet::sokoban {

/// optimise(), or a test's stand-in for it.
using Optimiser = std::function<OptimiserResult(const Board&, std::span<const Direction>,
                                                const OptimiserOptions&)>;

struct KeptLine;

struct OptimiserJob {
    Board board;
    std::vector<Direction> solution;
    /// The moves of all that the board's list has, so that none is kept twice.
    QStringList listed{};
    std::optional<Stretch> stretch{};

    /// For a solution of the board's list.
    static OptimiserJob of(const Board& board, const KeptLine& line, const QList<KeptLine>& list);
};

struct OptimiserSettings {
    Objective objective = Objective::Moves;
    /// For each job.
    std::chrono::milliseconds timeLimit{};
};

/// What has been made of a solution, or of several together.
struct Gain {
    Metrics before{};
    Metrics after{};

    bool isAny() const { return before.moves != after.moves || before.pushes != after.pushes; }
};

/// Optimises solutions one after another, with a core left free for painting. Each result is kept
/// from the working thread, so that none is lost if the task is destroyed: that stops it, and waits
/// for the best so far.
class OptimiserTask : public QObject {
    Q_OBJECT

public:
    OptimiserTask(Store& store, QObject* parent) : QObject(parent), store_(store) {}

    void useOptimiser(Optimiser optimiser) { optimiser_ = std::move(optimiser); }

    /// The results go to the profile that is signed in now. It must not be running.
    void start(QList<OptimiserJob> jobs, const OptimiserSettings& settings);
    /// Returns at once. The job in hand ends with its best so far, and finished() follows.
    void stop() { stopping_.request_stop(); }
    bool isRunning() const { return task_.isRunning(); }

    /// Such as "954 → 830 moves · 212 pushes".
    static QString describe(const Gain& gain);

signals:
    /// A job has begun, or has a better solution.
    void progressed(const quartet::sokoban::Gain& gain);
    void jobFinished(const quartet::sokoban::Gain& gain,
                     const quartet::sokoban::OptimiserResult& result);
    void finished();

private:
    /// On the working thread.
    void work(const OptimiserJob& job, OptimiserOptions options, const OptimiserBook& book,
              const std::stop_token& cancelled);

    Store& store_;
    Optimiser optimiser_ = optimise;
    std::stop_source stopping_;
    /// Last, so that its thread has ended before the rest goes.
    Task task_;
};

} // namespace quartet::sokoban
