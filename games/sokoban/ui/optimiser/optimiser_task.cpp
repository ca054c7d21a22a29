#include "games/sokoban/ui/optimiser/optimiser_task.h"

#include "games/sokoban/levels/kept_line.h"

#include <QLocale>

namespace quartet::sokoban {
namespace {

Metrics lengthOf(const OptimiserResult& result) {
    return {static_cast<int>(result.moves.size()), result.pushes};
}

/// The end of a text such as "954 → 830 moves" is a plural.
QString startOfChange(int before, int after) {
    return before == after ? QString() : QLocale().toString(before) + " → ";
}

} // namespace

OptimiserJob OptimiserJob::of(const Board& board, const KeptLine& line,
                              const QList<KeptLine>& list) {
    OptimiserJob job{board, readLurd(line.moves).directions};
    std::ranges::transform(list, std::back_inserter(job.listed), &KeptLine::moves);
    return job;
}

void OptimiserTask::start(QList<OptimiserJob> jobs, const OptimiserSettings& settings) {
    stopping_ = {};
    const OptimiserOptions options{.objective = settings.objective,
                                   .timeLimit = settings.timeLimit,
                                   .threads = std::max(1, QThread::idealThreadCount() - 1),
                                   .stop = stopping_.get_token()};
    task_.start(
        [this, jobs = std::move(jobs), options,
         book = OptimiserBook(store_)](const std::stop_token& cancelled) {
            const std::stop_callback stopToo(cancelled, [this] { stop(); });
            for (auto job = jobs.begin(); job != jobs.end() && !options.stop.stop_requested();
                 ++job) {
                work(*job, options, book, cancelled);
            }
            return true;
        },
        [this](bool /*isDone*/) { emit finished(); });
}

void OptimiserTask::work(const OptimiserJob& job, OptimiserOptions options,
                         const OptimiserBook& book, const std::stop_token& cancelled) {
    const Replayed replayed = replayMoves(job.board, job.solution);
    const Metrics before{replayed.moves, replayed.pushes};
    const auto report = [&](const Metrics& after) {
        task_.post(cancelled, [this, gain = Gain{before, after}] { emit progressed(gain); });
    };
    report(before);
    options.stretch = job.stretch;
    options.onImproved = [&](const OptimiserResult& better) { report(lengthOf(better)); };
    const OptimiserResult result = optimiser_(job.board, job.solution, options);

    const Gain gain{before, lengthOf(result)};
    if (gain.isAny() && !job.listed.contains(lurdOf(job.board, result.moves))) {
        book.addSolution(job.board, result);
    }
    if (result.isOptimal) {
        book.addProof(job.board, options.objective, result);
    }
    task_.post(cancelled, [this, gain, result] { emit jobFinished(gain, result); });
}

QString OptimiserTask::describe(const Gain& gain) {
    return startOfChange(gain.before.moves, gain.after.moves) +
           tr("%Ln move(s)", nullptr, gain.after.moves) + " · " +
           startOfChange(gain.before.pushes, gain.after.pushes) +
           tr("%Ln push(es)", nullptr, gain.after.pushes);
}

} // namespace quartet::sokoban
