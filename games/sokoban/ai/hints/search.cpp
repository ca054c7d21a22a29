#include "games/sokoban/ai/hints/search.h"

#include <QThread>

namespace quartet::sokoban {

Search::Search(QObject* parent) : QObject(parent), timer_(this) {
    connect(&timer_, &QTimer::timeout, this, &Search::progressed);
}

void Search::launch(std::chrono::milliseconds limit, Job job) {
    cancel();
    limit_ = limit;
    progress_ = std::make_shared<SolverProgress>();
    elapsed_.start();
    timer_.start(reportInterval);
    const int threads = std::max(1, QThread::idealThreadCount() - 1);
    thread_ = std::jthread([this, limit, threads, job = std::move(job), solver = solver_,
                            progress = progress_,
                            former = std::move(thread_)](const std::stop_token& stop) mutable {
        former = {}; // Waits here, not in the window, for the last search to give up its memory.
        const Sequel sequel =
            job(solver,
                {.timeLimit = limit, .threads = threads, .stop = stop, .progress = progress.get()});
        const auto deliver = [this, stop, sequel] {
            if (!stop.stop_requested()) {
                timer_.stop();
                sequel();
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void Search::cancel() {
    thread_.request_stop();
    timer_.stop();
}

int Search::percent() const {
    return static_cast<int>(std::min<qint64>(100, 100 * elapsed_.elapsed() / limit_.count()));
}

QString Search::progressText() const {
    return tr("%L1 of at most %L2 s · Positions: %L3")
        .arg(std::min<qint64>(elapsed_.elapsed(), limit_.count()) / 1000)
        .arg(limit_.count() / 1000)
        .arg(progress_->positions.load());
}

QString Search::explain(Obstacle obstacle) {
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
