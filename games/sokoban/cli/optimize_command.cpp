#include "games/sokoban/cli/optimize_command.h"

#include "games/sokoban/cli/level_batch.h"
#include "games/sokoban/cli/level_report.h"
#include "games/sokoban/cli/search_progress.h"
#include "games/sokoban/formats/machine_marks.h"

namespace quartet::sokoban {
namespace {

Objective objectiveFor(const CommandLine& flags) {
    const auto read = [](const std::string& text) -> std::optional<Objective> {
        if (text != "moves" && text != "pushes") {
            return std::nullopt;
        }
        return text == "moves" ? Objective::Moves : Objective::Pushes;
    };
    return flags.parsed("for", "moves or pushes", read).value_or(Objective::Moves);
}

struct Length {
    int moves = 0;
    int pushes = 0;

    /// Less is better.
    std::pair<int, int> by(Objective objective) const {
        return objective == Objective::Moves ? std::pair(moves, pushes) : std::pair(pushes, moves);
    }
};

Length lengthOf(const Solution& solution) {
    return {static_cast<int>(solution.moves.size()), solution.pushes};
}

class Optimization {
public:
    explicit Optimization(const cli::Invocation& call)
        : objective_(objectiveFor(call.flags)), options_(limitsFor<OptimiserOptions>(call.flags)),
          batch_(call), report_(call.format, {"moves", "pushes", "old_moves", "old_pushes"}) {
        options_.objective = objective_;
        options_.stop = batch_.stopToken();
    }

    ExitStatus run() {
        batch_.run(std::bind_front(&Optimization::optimiseLevel, this));
        report_.summarise(QString("Improved %1 of %2 (%3 -> %4 moves, %5 -> %6 pushes)")
                              .arg(improved_)
                              .arg(batch_.count())
                              .arg(before_.moves)
                              .arg(after_.moves)
                              .arg(before_.pushes)
                              .arg(after_.pushes),
                          {"optimal", "no-solution"}, batch_.count());
        return batch_.isInterrupted() || report_.countOf("no-solution") > 0 ? ExitStatus::AnswerIsNo
                                                                            : ExitStatus::Done;
    }

private:
    void optimiseLevel(const Entry& level, int number, const QString& heading) {
        if (!level.isPlayable() || level.solutions.isEmpty()) {
            report_.add({number, "no-solution", {0, 0, 0, 0}});
            return;
        }
        const auto start = std::chrono::steady_clock::now();
        const Board board = level.board();
        const Solution old = std::ranges::min(level.solutions, {}, [this](const Solution& stored) {
            return lengthOf(stored).by(objective_);
        });
        const OptimiserResult result =
            optimiseWithProgress(board, {old.moves, old.pushes}, options_, heading);
        const Solution best{optimiserTitle(), result.moves, result.pushes, optimiserNote()};
        const Length before = lengthOf(old);
        const Length after = lengthOf(best);
        QString outcome = "unchanged";
        if (after.by(objective_) < before.by(objective_)) {
            outcome = "improved";
            ++improved_;
            batch_.keep(number, best);
        }
        before_ = {before_.moves + before.moves, before_.pushes + before.pushes};
        after_ = {after_.moves + after.moves, after_.pushes + after.pushes};
        report_.add({number,
                     result.isOptimal ? "optimal" : outcome,
                     {after.moves, after.pushes, before.moves, before.pushes},
                     std::chrono::steady_clock::now() - start,
                     lurdOf(board, best.moves)});
    }

    Objective objective_;
    OptimiserOptions options_;
    LevelBatch batch_;
    LevelReport report_;
    int improved_ = 0;
    /// Of all levels so far.
    Length before_;
    Length after_;
};

} // namespace

cli::Command optimizeCommand() {
    return {.name = "sokoban optimize",
            .synopsis = "FILE [--level N|A-B] [--for moves|pushes] [--time-limit SECONDS] "
                        "[--threads N] [--memory MIB] [--out FILE]",
            .operands = {1, 1, "one file or folder"},
            .options = searchOptions("Work on a level for at most so long (10).")
                       << QCommandLineOption("for", "What to have fewest of first (moves).",
                                             "moves|pushes"),
            .run = [](const cli::Invocation& call) { return Optimization(call).run(); }};
}

} // namespace quartet::sokoban
