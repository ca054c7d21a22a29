// Optimises solutions on one thread, and replays each result.
#include "games/sokoban/ai/optimiser/optimiser.h"

#include "games/sokoban/ai/solver/solver.h"
#include "tests/support/packaged_levels.h"

#include <QTextStream>

#include <cmath>

using namespace quartet;
using namespace quartet::sokoban;
using namespace std::chrono_literals;

namespace {

constexpr const char* usage = R"(Usage: bench_optimiser [SOURCE SECONDS moves|pushes]...
SOURCE is a file, whose own solutions are optimised. Or it is "bundled" or a set of
cavepacker-data, such as microban01, and then the solver's solutions are.
)";

struct Sample {
    Board board;
    std::vector<Direction> given;
    /// The one that comes with the level.
    std::vector<Direction> stored;
};

QList<Sample> samplesInFile(const QString& path) {
    QList<Sample> samples;
    for (const Entry& level : readCollectionAt(path).levels) {
        if (!level.solutions.isEmpty()) {
            const std::vector<Direction>& moves = level.solutions.front().moves;
            samples.append({level.board(), moves, moves});
        }
    }
    return samples;
}

QList<Sample> samplesIn(const QString& source) {
    if (QFile::exists(source)) {
        return samplesInFile(source);
    }
    QList<Sample> samples;
    if (source == "bundled") {
        samples = samplesInFile(":/levels/quartet.sok") + samplesInFile(":/levels/expert.sok");
    }
    for (const auto& level : testing::packagedLevels()) {
        if (level.name.startsWith(source)) {
            samples.append({level.board, {}, level.solution});
        }
    }
    for (Sample& sample : samples) {
        sample.given = solve(sample.board, {.timeLimit = 10s, .threads = 1}).moves;
    }
    samples.removeIf([](const Sample& sample) { return sample.given.empty(); });
    return samples;
}

/// Returns false if any answer is wrong.
bool measure(const QList<Sample>& samples, const OptimiserOptions& options) {
    double moveLogs = 0;
    double pushLogs = 0;
    int improved = 0;
    int proved = 0;
    int withinPar = 0;
    for (const auto& [board, given, stored] : samples) {
        const OptimiserResult result = optimise(board, given, options);
        const Replayed before = replayMoves(board, given);
        const Replayed after = replayMoves(board, result.moves);
        if (after.result != Replayed::Result::Solved) {
            QTextStream(stderr) << "Wrong answer for\n" << board.toText().c_str();
            return false;
        }
        moveLogs += std::log(1.0 * after.moves / before.moves);
        pushLogs += std::log(1.0 * after.pushes / before.pushes);
        improved += after == before ? 0 : 1;
        proved += result.isOptimal ? 1 : 0;
        withinPar += result.moves.size() <= stored.size() * 11 / 10 ? 1 : 0;
    }
    const auto count = static_cast<double>(samples.size());
    QTextStream(stdout) << QString("%1 solutions, %2 improved, %3 proved optimal, %4 within par. "
                                   "Geometric means: moves %5, pushes %6\n")
                               .arg(samples.size())
                               .arg(improved)
                               .arg(proved)
                               .arg(withinPar)
                               .arg(std::exp(moveLogs / count), 0, 'f', 3)
                               .arg(std::exp(pushLogs / count), 0, 'f', 3);
    return true;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty()) {
        arguments = QString("bundled 1 moves xsokoban 1 moves xsokoban 1 pushes").split(' ');
    }
    for (; !arguments.isEmpty(); arguments = arguments.mid(3)) {
        const QString objective = arguments.value(2);
        const QList<Sample> samples = samplesIn(arguments[0]);
        if (samples.isEmpty() || (objective != "moves" && objective != "pushes")) {
            QTextStream(stderr) << usage;
            return 2;
        }
        QTextStream(stdout) << arguments[0] << " at " << arguments[1] << " s for " << objective
                            << ": ";
        const std::chrono::milliseconds time(qRound(1000 * arguments[1].toDouble()));
        if (!measure(samples,
                     {.objective = objective == "moves" ? Objective::Moves : Objective::Pushes,
                      .timeLimit = time,
                      .threads = 1})) {
            return 1;
        }
    }
    return 0;
}
