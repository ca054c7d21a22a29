#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/formats/line_text.h"
#include "games/sokoban/formats/lurd.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/rules/deadlocks.h"
#include "games/sokoban/rules/game.h"
#include "games/sokoban/rules/metrics.h"
#include "tests/games/sokoban/level_figures.h"
#include "tests/support/random_play.h"

#include <set>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

using generator::Metric;

namespace {

/// What each level takes with the fewest pushes, and then the fewest box lines and box changes.
const std::vector<Metrics>& leastWork() {
    static const std::vector<Metrics> measures = [] {
        std::vector<Metrics> all;
        for (const Level& level : bundledLevels()) {
            all.push_back(measureBest(level.board, Metric::Pushes));
        }
        return all;
    }();
    return measures;
}

std::span<const Metrics> partOfCampaign(std::size_t part, std::size_t parts) {
    const std::size_t size = leastWork().size() / parts;
    return std::span(leastWork()).subspan(part * size, size);
}

} // namespace

class SokobanLevelsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyStoredSolutionSolvesItsLevelWithNoBoxCalledStuck() {
        for (const Level& level : bundledLevels() + expertLevels()) {
            Game game(level.board);
            const DeadlockFinder finder(level.board);
            for (const Direction direction : level.solution) {
                QCOMPARE(game.perform(commandFor(direction)).kind, Event::Kind::Moved);
                QVERIFY(!finder.find(game.boxes()));
            }
            QVERIFY2(game.isSolved(), qPrintable(level.title));
        }
    }

    static void teachingLevelsLeadThreeEqualPartsInOrderOfDifficulty() {
        const QList<Level> levels = bundledLevels();
        QCOMPARE(levels.size(), 108);
        for (qsizetype index = 0; index < levels.size(); ++index) {
            QCOMPARE(levels[index].difficulty, static_cast<Difficulty>(index / 36));
            QCOMPARE(levels[index].tip.isEmpty(), index >= 10);
        }
    }

    static void aTurnedOrMirroredRoomHasTheSameShape() {
        const auto shape = shapeOf(Board::fromText("######\n#@$. #\n# ####\n###\n"));
        QCOMPARE(shapeOf(Board::fromText("######\n# .$@#\n#### #\n   ###\n")), shape);
        QCOMPARE(shapeOf(Board::fromText("####\n# @#\n##$#\n #.#\n # #\n ###\n")), shape);
        QVERIFY(shapeOf(Board::fromText("######\n#@$. #\n## ###\n ###\n")) != shape);
    }

    static void noTwoLevelsShareARoomOrATitle() {
        std::set<std::vector<std::pair<int, int>>> shapes;
        std::set<QString> titles{""};
        for (const Level& level : bundledLevels() + expertLevels()) {
            QVERIFY2(shapes.insert(shapeOf(level.board)).second, qPrintable(level.title));
            QVERIFY2(titles.insert(level.title).second, qPrintable(level.title));
        }
    }

    static void eachThirdReachesItsMedians() {
        constexpr std::array leastLines{5, 15, 25};
        constexpr std::array leastChanges{3, 9, 14};
        for (std::size_t third = 0; third < 3; ++third) {
            const int lines = medianOf(partOfCampaign(third, 3), &Metrics::boxLines);
            const int changes = medianOf(partOfCampaign(third, 3), &Metrics::boxChanges);
            qInfo("%d pushes, %d box lines, %d box changes",
                  medianOf(partOfCampaign(third, 3), &Metrics::pushes), lines, changes);
            QCOMPARE_GE(lines, leastLines.at(third));
            QCOMPARE_GE(changes, leastChanges.at(third));
        }
    }

    static void theExpertWorldHasItsCratesAndBoxLines() {
        std::vector<int> lines;
        for (const Level& level : expertLevels()) {
            const int crates = Line(level.board).boxCount();
            QVERIFY2(crates >= 8 && crates <= 20 && !level.tip.isEmpty(), qPrintable(level.title));
            lines.push_back(metricsOf(readLine(level.board, lettersOf(level.solution))).boxLines);
        }
        QCOMPARE_GE(lines.size(), 30U);
        std::ranges::sort(lines);
        QCOMPARE_GE(lines[(lines.size() - 1) / 2], 40);
    }

    static void theClimbIsSteady() {
        constexpr std::size_t dozens = 9;
        for (std::size_t dozen = 1; dozen < dozens; ++dozen) {
            QCOMPARE_GT(medianOf(partOfCampaign(dozen, dozens), intricacy),
                        medianOf(partOfCampaign(dozen - 1, dozens), intricacy));
        }
        for (std::size_t index = 1; index < leastWork().size(); ++index) {
            const int before = intricacy(leastWork()[index - 1]);
            QCOMPARE_LE(std::abs(intricacy(leastWork()[index]) - before), 4 + before / 6);
        }
    }

    static void parRestsOnTheFewestMovesPossible() {
        for (const Level& level : bundledLevels()) {
            const int fewest = measureBest(level.board, Metric::Moves).moves;
            QCOMPARE(std::ssize(level.solution), fewest);
            QCOMPARE(level.par(), fewest * 11 / 10);
            QCOMPARE(starsFor(fewest, level.par()), mostStars);
        }
    }

    static void starsFallAfterParAndAfterHalfAsMuchAgain() {
        QCOMPARE(starsFor(44, 44), 3);
        QCOMPARE(starsFor(45, 44), 2);
        QCOMPARE(starsFor(66, 44), 2);
        QCOMPARE(starsFor(67, 44), 1);
        QCOMPARE(starsFor(100'000, 44), 1);
    }

    /// Scores and saved games are filed under a board's key and its difficulty.
    static void progressInTheFirstCampaignStillApplies() {
        const QList<Entry> released =
            readCollectionAt(QUARTET_FIXTURES "/first_campaign.sok").levels;
        QCOMPARE(released.size(), 18);
        const QList<Level> levels = bundledLevels();
        for (qsizetype index = 0; index < released.size(); ++index) {
            const auto level = std::ranges::find(levels, released[index].title, &Level::title);
            QVERIFY2(level != levels.end(), qPrintable(released[index].title));
            QCOMPARE(level->board.key(), released[index].key);
            QCOMPARE(level->difficulty, static_cast<Difficulty>(index / 6));
            QCOMPARE(replayMoves(level->board, released[index].solutions.at(0).moves).result,
                     Replayed::Result::Solved);
        }
    }
};

QTEST_APPLESS_MAIN(SokobanLevelsTest)
#include "sokoban_levels_test.moc"
