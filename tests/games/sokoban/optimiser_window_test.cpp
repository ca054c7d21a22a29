#include "common/storage/profiles.h"
#include "games/sokoban/formats/machine_marks.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/levels/progress.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/ui/optimiser/optimise_dialog.h"
#include "games/sokoban/ui/optimiser/optimiser_status.h"
#include "tests/games/sokoban/sokoban_rig.h"
#include "tests/support/files.h"

#include <QSlider>

#include <condition_variable>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

constexpr const char* room = "#######\n#     #\n#     #\n#@$ . #\n#     #\n#######\n";
constexpr const char* hall = "########\n#      #\n#@$  . #\n#      #\n########\n";

/// Saves the first two moves, and then searches until it is stopped.
OptimiserResult tirelessOptimiser(const Board& board, std::span<const Direction> solution,
                                  const OptimiserOptions& options) {
    OptimiserResult result{{solution.begin() + 2, solution.end()},
                           replayMoves(board, solution).pushes};
    options.onImproved(result);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, options.stop, [] { return false; });
    return result;
}

void awaitText(WindowRig& rig, const QString& text) {
    QVERIFY2(QTest::qWaitFor([&] { return rig.texts().contains(text); }, 60'000),
             qPrintable(rig.texts()));
}

void awaitEnd(WindowRig& rig) {
    const auto isOver = [&] {
        return std::ranges::none_of(rig.window().findChildren<OptimiserTask*>(),
                                    &OptimiserTask::isRunning);
    };
    QVERIFY(QTest::qWaitFor(isOver, 60'000));
    rig.settle();
}

void solveAndAskToOptimise(WindowRig& rig, const QString& moves) {
    playBoard(rig, room);
    paste(rig, moves);
    rig.waitForResult();
    rig.click("Play again");
    rig.press(Qt::Key_L);
    rig.click("Optimise…");
}

void runToTheEnd(WindowRig& rig) {
    rig.choose("For at most", "60 minutes");
    rig.click("Start");
    awaitEnd(rig);
}

QStringList keptFor(WindowRig& rig, const char* board) {
    QStringList kept;
    for (const KeptLine& line : SolutionBook(rig.store(), Board::fromText(board)).list()) {
        kept << line.moves;
    }
    return kept;
}

void openFile(WindowRig& rig, const QString& path) {
    rig.window().open(path);
    rig.settle();
}

/// Two levels with a solution, and one without.
void startCollection(WindowRig& rig, const Optimiser& optimiser) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("set.sok"), QByteArray("Collection: <b>Set\n\n") + room +
                                              "Solution\nududRR\n\n" + hall +
                                              "Solution\nududRRR\n\n#####\n#@$.#\n#####\n");
    openFile(rig, folder.filePath("set.sok"));
    OptimiserStatus::of(rig.window(), rig.store()).task().useOptimiser(optimiser);
    rig.click("Collection");
    rig.pick("Optimise");
    VERIFY_CONTAINS(rig.texts(), "2 levels");
    rig.choose("For each level, at most", "60 minutes");
    rig.click("Start");
}

} // namespace

class OptimiserWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void theResultIsKeptBesideTheOriginalAndIsNotThePlayers() {
        WindowRig rig;
        solveAndAskToOptimise(rig, "uddrUluRRurD");
        runToTheEnd(rig);
        VERIFY_CONTAINS(rig.texts(), "12 → 2 moves · 4 → 2 pushes");
        VERIFY_CONTAINS(rig.texts(), "Optimal: no solution has fewer moves.");
        rig.click("Close");
        const QStringList both{"Machine’s|★ 2|★ 2|1|1", "Yours|12|4|3|1"};
        QCOMPARE(listedLines(rig), both);
        VERIFY_CONTAINS(rig.texts(), "Proved optimal by moves. · Opening or watching this counts");

        rig.press(Qt::Key_Down);
        QVERIFY(!rig.texts().contains("optimal"));
        rig.press(Qt::Key_O);
        rig.choose("Fewest", "Pushes, then moves");
        runToTheEnd(rig);
        rig.click("Close");
        QCOMPARE(listedLines(rig), both);
        VERIFY_CONTAINS(rig.texts(), "Proved optimal by moves and by pushes.");

        rig.click("Copy");
        rig.click("Close");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Solved with help");
        QCOMPARE(rig.get<View>().formerBest().value_or(Result()).score, 12);
    }

    static void itStaysTheMachinesAfterExportAndClaim() {
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("a.sok"), folder.filePath("b.slc")}) {
            {
                WindowRig rig;
                solveAndAskToOptimise(rig, "udRR");
                runToTheEnd(rig);
                rig.click("Close");
                rig.click("Rename…");
                WindowRig::type("Neat");
                rig.press(Qt::Key_Return);
                rig.click("Export…");
                rig.chooseFile(path);
            }
            const Collection exported = readCollectionAt(path);
            QCOMPARE(exported.levels.first().solutions.first().notes, optimiserNote());
            WindowRig rig;
            SolutionBook::claim(rig.store(), exported);
            const Board board = Board::fromText(room);
            QCOMPARE(Progress(rig.store()).markOf(board).value_or(Progress::Mark()).moves, 4);
            QCOMPARE(SolutionBook(rig.store(), board).bests().result().value_or(Result()).score, 4);
            openFile(rig, path);
            rig.press(Qt::Key_L);
            QCOMPARE(listedLines(rig), QStringList({"Machine’s|★ 2|★ 2|1|1", "Yours|4|2|1|1"}));
        }
    }

    static void itStaysTheMachinesWhenPastedWithItsNote() {
        WindowRig rig;
        playBoard(rig, room);
        paste(rig, "udR\n" + optimiserNote());
        QVERIFY(gameIn(rig).moves() == 3 && gameIn(rig).isAssisted());
        rig.press(Qt::Key_L);
        paste(rig, optimiserTitle() + "\nRR");
        QCOMPARE(listedLines(rig), QStringList{"Machine’s|★ 2|★ 2|1|1"});
    }

    static void aStretchLeavesTheRestAsItIs() {
        WindowRig rig;
        solveAndAskToOptimise(rig, "udRududR");
        rig.get<QSlider>("From move").setFocus();
        rig.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(rig.texts(), "From move 3");
        runToTheEnd(rig);
        VERIFY_CONTAINS(rig.texts(), "To move 4");
        QVERIFY(!rig.texts().contains("Optimal"));
        QCOMPARE(keptFor(rig, room), QStringList({"udRR", "udRududR"}));

        rig.get<QSlider>("To move").setFocus();
        rig.press(Qt::Key_Home);
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(), "no moves between");
    }

    static void stoppingClosingAndQuittingAllKeepTheBestSoFar() {
        WindowRig rig;
        const auto start = [&](const QString& gain) {
            rig.get<OptimiseDialog>().findChild<OptimiserTask*>()->useOptimiser(tirelessOptimiser);
            rig.press(Qt::Key_Return);
            awaitText(rig, gain);
        };
        solveAndAskToOptimise(rig, "ududududRR");
        start("10 → 8 moves");
        rig.click("Stop");
        awaitEnd(rig);
        QVERIFY(!rig.texts().contains("Optimal"));
        start("10 → 6 moves");
        rig.press(Qt::Key_Escape);
        awaitEnd(rig);
        QCOMPARE(listedLines(rig), QStringList({"Machine’s|★ 6|★ 2|1|1", "Yours|10|2|1|1"}));
        rig.click("Optimise…");
        start("6 → 4 moves");
        rig.reopen();
        QCOMPARE(keptFor(rig, room), QStringList({"udRR", "ududududRR"}));
    }

    static void aCollectionIsOptimisedAndThenHasNothingLeftToDo() {
        WindowRig rig;
        startCollection(rig, optimise);
        awaitEnd(rig);
        VERIFY_CONTAINS(rig.texts(), "Improved 2 of 2 · 13 → 5 moves · 5 pushes · <b>Set");
        QCOMPARE(keptFor(rig, hall), QStringList{"RRR"});
        QVERIFY(!Progress(rig.store()).markOf(Board::fromText(hall)));
        rig.click("Dismiss");
        QVERIFY(!rig.find<OptimiserStatus>());
        rig.click("Collection");
        rig.pick("Optimise");
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(), "all proved optimal");
    }

    static void playGoesOnWhileACollectionIsOptimised() {
        WindowRig rig;
        startCollection(rig, tirelessOptimiser);
        awaitText(rig, "Optimising 1 of 2 · 6 → 4 moves");
        rig.triggerMenuEntry("Home");
        playBoard(rig, hall);
        rig.press(Direction::Right);
        const QSize size = rig.get<View>().size();
        rig.click("Stop");
        awaitEnd(rig);
        VERIFY_CONTAINS(rig.texts(), "Improved 1 of 1");
        rig.press(Direction::Right);
        QVERIFY(gameIn(rig).moves() == 2 && rig.get<View>().size() == size);
        QCOMPARE(keptFor(rig, room), QStringList{"udRR"});
        QVERIFY(keptFor(rig, hall).isEmpty());
    }

    static void quittingKeepsTheResultForTheProfileThatBeganTheWork() {
        WindowRig rig;
        const qint64 ada = addProfile(rig.store(), "Ada").id;
        rig.store().setProfile(ada);
        startCollection(rig, tirelessOptimiser);
        awaitText(rig, "6 → 4 moves");
        rig.store().setProfile(0);
        rig.reopen();
        rig.store().setProfile(0);
        QVERIFY(keptFor(rig, room).isEmpty());
        rig.store().setProfile(ada);
        QCOMPARE(keptFor(rig, room), QStringList{"udRR"});
    }
};

QTEST_MAIN(OptimiserWindowTest)
#include "optimiser_window_test.moc"
