#include "games/sokoban/cli/solve_command.h"

#include "games/sokoban/cli/level_batch.h"
#include "games/sokoban/cli/level_report.h"
#include "games/sokoban/cli/search_progress.h"
#include "games/sokoban/formats/machine_marks.h"

namespace quartet::sokoban {
namespace {

QString nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Solved:
        return "solved";
    case Verdict::Unsolvable:
        return "unsolvable";
    case Verdict::Unknown:
        break;
    }
    return "unknown";
}

QString nameOf(Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::Time:
        return "time";
    case Obstacle::Memory:
        return "memory";
    case Obstacle::Cancelled:
        return "interrupted";
    case Obstacle::BoardSize:
        return "size";
    case Obstacle::None:
        break;
    }
    return "";
}

/// Solving for the fewest pushes would be in vain if the optimiser gave them up for moves.
void shorten(Solution& solution, const Board& board, const SolverOptions& limits,
             std::chrono::milliseconds time, const QString& heading) {
    OptimiserResult best =
        optimiseWithProgress(board, {solution.moves, solution.pushes},
                             {.objective = limits.optimal ? Objective::Pushes : Objective::Moves,
                              .timeLimit = time,
                              .memoryLimit = limits.memoryLimit,
                              .threads = limits.threads,
                              .stop = limits.stop},
                             heading);
    solution.moves = std::move(best.moves);
    solution.pushes = best.pushes;
    solution.notes += u'\n' + optimiserNote();
}

ExitStatus run(const cli::Invocation& call) {
    auto options = limitsFor<SolverOptions>(call.flags);
    options.optimal = call.flags.isSet("optimal");
    const auto timeToOptimise = durationOf(call.flags, "optimize");
    LevelBatch batch(call);
    options.stop = batch.stopToken();
    LevelReport report(call.format, {"moves", "pushes"});
    batch.run([&](const Entry& level, int number, const QString& heading) {
        if (!level.isPlayable()) {
            report.add({number, nameOf(Verdict::Unknown), {0, 0}, {}, {}, "unplayable"});
            return;
        }
        const Board board = level.board();
        const auto start = std::chrono::steady_clock::now();
        const SolverResult result = solveWithProgress(board, level.boxes, options, heading);
        Solution solution{Solution::solverTitle(), result.moves, result.pushes,
                          Solution::helpNote()};
        if (result.verdict == Verdict::Solved) {
            if (timeToOptimise) {
                shorten(solution, board, options, *timeToOptimise, heading);
            }
            batch.keep(number, solution);
        }
        report.add({number,
                    nameOf(result.verdict),
                    {static_cast<int>(solution.moves.size()), solution.pushes},
                    std::chrono::steady_clock::now() - start,
                    lurdOf(board, solution.moves),
                    nameOf(result.obstacle)});
    });
    const qsizetype solved = report.countOf(nameOf(Verdict::Solved));
    report.summarise(QString("Solved %1 of %2").arg(solved).arg(batch.count()),
                     {nameOf(Verdict::Unsolvable), nameOf(Verdict::Unknown)}, batch.count());
    return solved == batch.count() ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

} // namespace

cli::Command solveCommand() {
    const QList<QCommandLineOption> ownOptions{
        {"optimal", "Answer only with the fewest pushes."},
        {"optimize", "Then shorten each solution for at most so long.", "SECONDS"}};
    return {.name = "sokoban solve",
            .synopsis = "FILE [--level N|A-B] [--time-limit SECONDS] [--threads N] [--memory MIB] "
                        "[--optimal] [--optimize SECONDS] [--out FILE]",
            .operands = {1, 1, "one file or folder"},
            .options = searchOptions("Give up on a level after so long (60).") + ownOptions,
            .run = run};
}

} // namespace quartet::sokoban
