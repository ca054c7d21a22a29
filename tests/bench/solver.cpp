// Solves the sets of Debian's cavepacker-data on one thread, and replays each solution.
#include "games/sokoban/ai/solver/solver.h"

#include "tests/support/packaged_levels.h"

#include <QTextStream>

#include <ctime>

using namespace quartet;
using namespace quartet::sokoban;

namespace {

double median(QList<double> values) {
    std::ranges::sort(values);
    return values.isEmpty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Returns false if any answer is wrong.
bool measure(const QList<testing::PackagedLevel>& levels, const QString& set, double seconds) {
    const SolverOptions options{.timeLimit = std::chrono::milliseconds(qRound(1000 * seconds)),
                                .threads = 1};
    QList<double> times;
    QList<double> pushRatios;
    QStringList unsolved;
    for (const auto& level : levels) {
        if (!level.name.startsWith(set)) {
            continue;
        }
        const std::clock_t start = std::clock();
        const SolverResult result = solve(level.board, options);
        times << 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        if (result.verdict == Verdict::Unknown) {
            unsolved << QString::number(level.name.right(4).toInt());
        } else if (replayMoves(level.board, result.moves).result == Replayed::Result::Solved) {
            pushRatios << 1.0 * result.pushes / replayMoves(level.board, level.solution).pushes;
        } else {
            QTextStream(stderr) << "Wrong answer for " << level.name << '\n';
            return false;
        }
    }
    QTextStream(stdout)
        << QString(
               "%1 at %2 s: %3 of %4, median %5 ms, median pushes %6 of packaged. Unsolved: %7\n")
               .arg(set)
               .arg(seconds)
               .arg(pushRatios.size())
               .arg(times.size())
               .arg(median(times), 0, 'f', 1)
               .arg(median(pushRatios), 0, 'f', 3)
               .arg(unsolved.join(' '));
    return true;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty()) {
        arguments = QString("microban01 1 xsokoban 10 sasquatch01 5").split(' ');
    }
    const auto levels = testing::packagedLevels();
    if (levels.isEmpty() || arguments.size() % 2 != 0) {
        QTextStream(stderr) << "Usage: bench_solver [SET SECONDS]...\nIt needs cavepacker-data.\n";
        return 2;
    }
    for (qsizetype index = 0; index < arguments.size(); index += 2) {
        if (!measure(levels, arguments[index], arguments[index + 1].toDouble())) {
            return 1;
        }
    }
    return 0;
}
