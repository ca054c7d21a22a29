#include "common/core/checksum.h"
#include "games/sokoban/ai/generator/generator.h"
#include "games/sokoban/formats/lurd.h"
#include "tests/games/sokoban/level_figures.h"
#include "tests/support/random_play.h"

#include <deque>
#include <set>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;
using namespace std::chrono;
using generator::Metric;

namespace {

GeneratedLevel levelFor(std::uint64_t seed, Difficulty difficulty, int effort = 1) {
    std::optional<GeneratedLevel> level = generate(seed, difficulty, {}, effort);
    if (!level) {
        throw std::logic_error("only a stopped search gives no level");
    }
    return *level;
}

Metrics measureText(const std::string& board, const QString& lurd) {
    return measure(Board::fromText(board), readLurd(lurd).directions);
}

/// By a forward search of single steps, which shares nothing with the generator's.
int fewestByBruteForce(const Board& board, Metric metric) {
    using Place = std::pair<int, int>;
    using Position = std::pair<Place, std::set<Place>>;
    const auto placesOf = [&](const CellSet& cells) {
        std::set<Place> places;
        board.size.forEachCell([&](Cell cell) {
            if (cells.contains(cell)) {
                places.emplace(cell.x, cell.y);
            }
        });
        return places;
    };
    const std::set<Place> goals = placesOf(board.goals);
    std::set<Position> seen;
    std::deque<std::pair<Position, int>> queue{
        {{{board.keeper.x, board.keeper.y}, placesOf(board.boxes)}, 0}};
    while (!queue.empty() && queue.front().first.second != goals) {
        const auto [position, cost] = queue.front();
        queue.pop_front();
        if (!seen.insert(position).second) {
            continue;
        }
        for (const Direction direction : allDirections) {
            const Cell next = Cell{position.first.first, position.first.second} + direction;
            const Cell beyond = next + direction;
            std::set<Place> boxes = position.second;
            const bool pushes = boxes.erase({next.x, next.y}) != 0;
            if (!board.floor.contains(next) ||
                (pushes &&
                 !(board.floor.contains(beyond) && boxes.emplace(beyond.x, beyond.y).second))) {
                continue;
            }
            if (pushes || metric == Metric::Moves) {
                queue.emplace_back(Position({next.x, next.y}, boxes), cost + 1);
            } else {
                queue.emplace_front(Position({next.x, next.y}, boxes), cost);
            }
        }
    }
    return queue.empty() ? 0 : queue.front().second;
}

} // namespace

class SokobanGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    static void seedsGiveSolvedLevelsOfTheirDifficultyThatNeverChange_data() {
        QTest::addColumn<Difficulty>("difficulty");
        QTest::addColumn<int>("seeds");
        QTest::addColumn<Rating>("rating");
        QTest::addColumn<quint64>("checksum");
        // Players share seeds and daily levels. If a sum differs, mend the generator, not the sum.
        QTest::newRow("easy") << Difficulty::Easy << 30 << Rating::Easy
                              << Q_UINT64_C(6049843718517420310);
        QTest::newRow("medium") << Difficulty::Medium << 5 << Rating::Medium
                                << Q_UINT64_C(24758425521597783);
        QTest::newRow("hard") << Difficulty::Hard << 5 << Rating::Hard
                              << Q_UINT64_C(10104096878952858290);
    }

    static void seedsGiveSolvedLevelsOfTheirDifficultyThatNeverChange() {
        QFETCH(Difficulty, difficulty);
        QFETCH(int, seeds);
        QFETCH(Rating, rating);
        QFETCH(quint64, checksum);
        Checksum sum;
        std::set<std::string> keys;
        std::vector<Metrics> measures;
        for (int seed = 0; seed < seeds; ++seed) {
            const auto [board, solution] = levelFor(static_cast<std::uint64_t>(seed), difficulty);
            QCOMPARE(replayMoves(board, solution).result, Replayed::Result::Solved);
            QVERIFY(keys.insert(board.key()).second);
            measures.push_back(measureBest(board, Metric::Pushes));
            QVERIFY(rate(measures.back()) != Rating::Trivial);
            sum.add(board.toText() + lurdOf(board, solution).toStdString());
        }
        QCOMPARE(medianOf(measures, rate), rating);
        QCOMPARE(sum.value(), checksum);
    }

    static void bestSolutionsAreAsShortAsThoseOfBruteForce() {
        for (std::uint64_t seed = 100; seed < 104; ++seed) {
            const auto [board, solution] = levelFor(seed, Difficulty::Easy);
            QCOMPARE(std::ssize(solution), fewestByBruteForce(board, Metric::Moves));
            QCOMPARE(measureBest(board, Metric::Pushes).pushes,
                     fewestByBruteForce(board, Metric::Pushes));
        }
        QCOMPARE(measureBest(Board::fromText("#####\n#$@.#\n#####\n"), Metric::Moves).moves, 0);
    }

    static void moreEffortGivesAnotherSolvedLevel() {
        const auto [board, solution] = levelFor(1, Difficulty::Easy, 4);
        QCOMPARE(replayMoves(board, solution).result, Replayed::Result::Solved);
        QVERIFY(board.key() != levelFor(1, Difficulty::Easy).board.key());
    }

    static void aStoppedSearchGivesNothing() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!generate(1, Difficulty::Hard, source.get_token()));
    }

    static void aDateGivesItsDigitsAndTheWeekClimbs() {
        QCOMPARE(dailyFor(2027y / January / 31).seed, 20270131U);
        QCOMPARE(dailyFor(2028y / February / 29).seed, 20280229U);
        const sys_days monday = 2026y / December / 28;
        QStringList week;
        for (days day{0}; day < weeks{1}; ++day) {
            week << QString::fromUtf8(difficultyId(dailyFor(monday + day).difficulty));
        }
        QCOMPARE(week.join(' '), "easy easy medium medium medium hard hard");
    }

    static void linesEndAtATurnAndChangesAtAnotherBox() {
        const std::string board = "#######\n#     #\n#@$   #\n# $.. #\n#######\n";
        QVERIFY(measureText(board, "RR") == Metrics(2, 2, 1, 1));
        QVERIFY(measureText(board, "RlrR") == Metrics(4, 2, 2, 1));
        QVERIFY(measureText(board, "RRurD") == Metrics(5, 3, 2, 1));
        QVERIFY(measureText(board, "RldRuR") == Metrics(6, 3, 3, 3));
        QVERIFY(measureText(board, "lR") == Metrics(1, 1, 1, 1));
    }

    static void lengthAloneRaisesNoRating() {
        QCOMPARE(rate({.moves = 900, .pushes = 400, .boxLines = 2, .boxChanges = 1}),
                 Rating::Trivial);
        QCOMPARE(rate({.boxLines = 15, .boxChanges = 9}), Rating::Medium);
        QCOMPARE(rate({.boxLines = 25, .boxChanges = 14}), Rating::Hard);
        QCOMPARE(rate({.boxLines = 90, .boxChanges = 40}), Rating::VeryHard);
    }
};

QTEST_APPLESS_MAIN(SokobanGeneratorTest)
#include "sokoban_generator_test.moc"
