#include "games/sokoban/ai/hints/solver_task.h"

#include <QThread>

namespace quartet::sokoban {

SolverTask::SolverTask(QObject* parent) : Task(parent), timer_(this) {
    connect(&timer_, &QTimer::timeout, this, &SolverTask::progressed);
    connect(this, &Task::runningChanged, this,
            [this] { isRunning() ? timer_.start(reportInterval) : timer_.stop(); });
}

SolverOptions SolverTask::beginReports(std::chrono::milliseconds limit) {
    limit_ = limit;
    progress_ = std::make_shared<SolverProgress>();
    elapsed_.start();
    return {.timeLimit = limit, .threads = std::max(1, QThread::idealThreadCount() - 1)};
}

int SolverTask::percent() const {
    return static_cast<int>(std::min<qint64>(100, 100 * elapsed_.elapsed() / limit_.count()));
}

QString SolverTask::progressText() const {
    return tr("%L1 of at most %L2 s · Positions: %L3")
        .arg(std::min<qint64>(elapsed_.elapsed(), limit_.count()) / 1000)
        .arg(limit_.count() / 1000)
        .arg(progress_->positions.load());
}

QString SolverTask::explain(Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::BoardSize:
        return tr("This board is too large for the solver.");
    case Obstacle::Memory:
        return tr("The solver ran out of memory before it had an answer.");
    default:
        return tr("The solver ran out of time before it had an answer.");
    }
}

} // namespace quartet::sokoban
