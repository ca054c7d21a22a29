#include "games/sokoban/cli/solve_command.h"

#include "common/cli/interruption.h"
#include "common/cli/output.h"
#include "common/cli/progress_line.h"
#include "games/sokoban/ai/solver/solver.h"
#include "games/sokoban/cli/collection_operand.h"
#include "games/sokoban/formats/faults.h"

#include <QTextStream>

#include <future>

namespace quartet::sokoban {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int mostThreads = 256;
constexpr std::size_t leastMebibytes = 1;
constexpr std::size_t mostMebibytes = std::size_t{1} << 20U;
constexpr double mostSeconds = 1e7;

struct Range {
    int first = 1;
    int last = 1;
};

Range rangeFor(const CommandLine& flags, int count) {
    const auto read = [count](const std::string& text) -> std::optional<Range> {
        const std::size_t dash = text.find('-');
        const int first = parseNumber<int>(text.substr(0, dash)).value_or(0);
        const int last =
            dash == std::string::npos ? first : parseNumber<int>(text.substr(dash + 1)).value_or(0);
        return first >= 1 && first <= last && last <= count ? std::optional(Range{first, last})
                                                            : std::nullopt;
    };
    return flags
        .parsed("level", QString("a number N or a range A-B, from 1 to %1").arg(count), read)
        .value_or(Range{1, count});
}

SolverOptions optionsFor(const CommandLine& flags) {
    const auto readTime = [](const std::string& text) -> std::optional<std::chrono::milliseconds> {
        const double seconds = QString::fromStdString(text).toDouble();
        if (seconds > 0 && seconds <= mostSeconds) {
            return std::chrono::ceil<std::chrono::milliseconds>(Seconds(seconds));
        }
        return std::nullopt;
    };
    SolverOptions options;
    options.timeLimit =
        flags.parsed("time-limit", "a number of seconds above 0, up to 10000000", readTime)
            .value_or(options.timeLimit);
    options.threads = flags.number("threads", 1, mostThreads).value_or(options.threads);
    if (const auto mebibytes = flags.number("memory", leastMebibytes, mostMebibytes)) {
        options.memoryLimit = *mebibytes << 20U;
    }
    options.optimal = flags.isSet("optimal");
    return options;
}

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

struct Answer {
    int number = 0;
    SolverResult result{};
    QString reason{};
    QString lurd{};
    Seconds time{};
};

/// Prints each answer as it comes, so that none is lost however the command ends.
class Report {
public:
    explicit Report(cli::OutputFormat format) : isTable_(format == cli::OutputFormat::Table) {
        if (isTable_) {
            printLine({"number", "result", "moves", "pushes", "seconds", "lurd"});
        }
    }

    void add(const Answer& answer) {
        verdicts_ << answer.result.verdict;
        time_ += answer.time;
        const QString result = nameOf(answer.result.verdict);
        const auto moves = static_cast<int>(answer.result.moves.size());
        const double seconds = std::round(answer.time.count() * 1e5) / 1e5;
        if (isTable_) {
            printLine({QString::number(answer.number), result, QString::number(moves),
                       QString::number(answer.result.pushes), QString::number(seconds, 'f', 3),
                       answer.reason.isEmpty() ? answer.lurd : '(' + answer.reason + ')'});
            return;
        }
        cli::printRows({"number", "result", "lurd", "moves", "pushes", "seconds", "reason"},
                       {{answer.number, result, answer.lurd, moves, answer.result.pushes, seconds,
                         answer.reason}},
                       cli::OutputFormat::JsonLines);
    }

    void summarise(int wanted) const {
        QString text = QString("Solved %1 of %2 in %3 s")
                           .arg(solved())
                           .arg(wanted)
                           .arg(time_.count(), 0, 'f', 2);
        for (const Verdict verdict : {Verdict::Unsolvable, Verdict::Unknown}) {
            if (verdicts_.contains(verdict)) {
                text += QString(", %1 %2").arg(verdicts_.count(verdict)).arg(nameOf(verdict));
            }
        }
        if (verdicts_.size() < wanted) {
            text += QString(", %1 not tried").arg(wanted - verdicts_.size());
        }
        text += ".\n";
        if (isTable_) {
            cli::print(text);
        } else {
            QTextStream(stderr) << text;
        }
    }

    qsizetype solved() const { return verdicts_.count(Verdict::Solved); }

private:
    static void printLine(const QStringList& cells) {
        QString line;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            line += cells[column].leftJustified(column == 1 ? 11 : 8) + ' ';
        }
        cli::print(line.trimmed() + '\n');
    }

    bool isTable_;
    QList<Verdict> verdicts_;
    Seconds time_{};
};

/// The search has a thread of its own, so that this one can show progress.
Answer answerFor(const Entry& level, int number, SolverOptions options, const QString& heading) {
    const Board board = level.board();
    SolverProgress progress;
    options.progress = &progress;
    const auto start = std::chrono::steady_clock::now();
    const auto elapsed = [start] { return Seconds(std::chrono::steady_clock::now() - start); };
    auto future = std::async(std::launch::async, [&] { return solve(board, options); });
    cli::ProgressLine line;
    while (future.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        line.show(QString("%1: %2 s, %3 positions, up to %4 of %5 boxes placed")
                      .arg(heading)
                      .arg(elapsed().count(), 0, 'f', 1)
                      .arg(progress.positions.load())
                      .arg(progress.placed.load())
                      .arg(level.boxes));
    }
    Answer answer{.number = number, .result = future.get(), .time = elapsed()};
    answer.reason = nameOf(answer.result.obstacle);
    answer.lurd = lurdOf(board, answer.result.moves);
    return answer;
}

ExitStatus run(const cli::Invocation& call) {
    SolverOptions options = optionsFor(call.flags);
    const Collection collection = collectionFor(call);
    const Range range = rangeFor(call.flags, static_cast<int>(collection.levels.size()));
    if (range.first == range.last && !collection.levels[range.first - 1].isPlayable()) {
        refuse(complaintAbout(collection, range.first));
    }
    const cli::Interruption interruption;
    options.stop = interruption.token();
    Report report(call.format);
    for (int number = range.first; number <= range.last && !interruption.isRequested(); ++number) {
        if (const Entry& level = collection.levels[number - 1]; level.isPlayable()) {
            report.add(answerFor(level, number, options,
                                 QString("Level %1 of %2").arg(number).arg(range.last)));
        } else {
            call.flags.complain(complaintAbout(collection, number));
            Answer answer{.number = number};
            answer.reason = "unplayable";
            report.add(answer);
        }
    }
    interruption.checkOutput();
    const int wanted = range.last - range.first + 1;
    report.summarise(wanted);
    return report.solved() == wanted ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

} // namespace

cli::Command solveCommand() {
    return {
        .name = "sokoban solve",
        .synopsis =
            "FILE [--level N|A-B] [--time-limit SECONDS] [--threads N] [--memory MIB] [--optimal]",
        .operands = {1, 1, "one file or folder"},
        .options = {{"level", "Only level N, or levels A to B, counted from 1.", "N|A-B"},
                    {"time-limit", "Give up on a level after so long (60).", "SECONDS"},
                    {"threads", "How many threads to use (all cores).", "N"},
                    {"memory", "How much memory a search may use (512).", "MIB"},
                    {"optimal", "Answer only with the fewest pushes."},
                    encodingOption()},
        .run = run};
}

} // namespace quartet::sokoban
