#include "app/desktop/records/replay_page.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/ui/library/level_grid.h"
#include "tests/games/sokoban/sokoban_rig.h"
#include "tests/support/files.h"

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

constexpr const char* room = "#######\n#     #\n#     #\n#@$ . #\n#     #\n#######\n";
/// The same, turned a quarter to the right.
constexpr const char* turnedRoom = "######\n# @  #\n# $  #\n#    #\n# .  #\n#    #\n######\n";

constexpr const char* withMoves = R"(
Solution 4/2
udRR
Author of it: Ann

Half way
R*lu

Backwards
[rr]L
)";

void solveWith(WindowRig& rig, const QString& moves) {
    paste(rig, moves);
    rig.waitForResult();
}

QStringList names(WindowRig& rig) {
    return cellsIn(rig.get<QTableView>(), 0);
}

QString copiedMoves(WindowRig& rig) {
    rig.press(Qt::Key_C, Qt::ControlModifier);
    return QApplication::clipboard()->text();
}

void rename(WindowRig& rig, const QString& name) {
    rig.click("Rename…");
    WindowRig::type(name);
    rig.press(Qt::Key_Return);
}

void deleteChosen(WindowRig& rig) {
    rig.click("Delete…");
    rig.click("Delete");
}

Collection exportFromLibrary(WindowRig& rig, const QString& path) {
    rig.click("Levels");
    rig.click("Collection");
    rig.pick("Export");
    rig.chooseFile(path);
    return readCollectionAt(path);
}

} // namespace

class SokobanSolutionsTest : public QObject {
    Q_OBJECT

private slots:
    static void aBetterSolutionIsKeptBesideTheOldAndItsGainIsTold() {
        WindowRig rig;
        playBoard(rig, room);
        solveWith(rig, "udududududRR");
        rig.click("Play again");
        solveWith(rig, "drUluRRurD");
        VERIFY_CONTAINS(rig.texts(), "Your best by moves: 2 moves fewer, 2 pushes more.");
        rig.click("Play again");
        solveWith(rig, "drUluRRurD");
        rig.press(Qt::Key_L);
        QCOMPARE(listedLines(rig), QStringList({"Yours|★ 10|4|3|1", "Yours|12|★ 2|1|1"}));
        rig.press(Qt::Key_Down);
        rig.click("Watch");
        QCOMPARE(rig.get<ReplayPage>().controller().length(), 12);
    }

    static void undoWorksAfterAWin() {
        WindowRig rig;
        playBoard(rig, room);
        solveWith(rig, "udRR");
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(copiedMoves(rig), "udR");
        rig.press(Qt::Key_R);
        pressAll(rig, {Direction::Right, Direction::Right});
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Your best by moves and by pushes: 2 moves fewer.");
        QCOMPARE(Results(rig.store()).all().size(), 2);
    }

    static void aSolutionOpensOnTheBoardAndIsPlayedOnFromAnyStep() {
        for (const bool isAfterTheWin : {false, true}) {
            WindowRig rig;
            playBoard(rig, room);
            solveWith(rig, "RlrR");
            if (!isAfterTheWin) {
                rig.click("Play again");
            }
            rig.press(Qt::Key_L);
            rig.press(Qt::Key_Return);
            QVERIFY(gameIn(rig).moves() == 0 && gameIn(rig).historyLength() == 4);
            rig.press(Qt::Key_PageDown);
            rig.press(Qt::Key_Right);
            rig.waitForResult();
            QVERIFY(gameIn(rig).moves() == 2 && !gameIn(rig).isAssisted());
        }
    }

    static void aWholeReverseGameOpenedAfterAWinWinsAgain() {
        WindowRig rig;
        paste(rig, QString(room) + "\nBack\n[rr]LL\n");
        solveWith(rig, "udRR");
        rig.press(Qt::Key_L);
        rig.press(Qt::Key_Down);
        rig.press(Qt::Key_Return);
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Solved with help");
        QVERIFY(!Saves(rig.store(), rules()).latest());
    }

    static void aPositionIsSavedRenamedAndDeleted() {
        WindowRig rig;
        playBoard(rig, room);
        paste(rig, "Rd*l");
        rig.press(Qt::Key_B, Qt::ControlModifier);
        WindowRig::type("<b>角 & 落");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_R);
        rig.press(Qt::Key_Up);
        rig.reopen();
        playBoard(rig, room);
        rig.click("Solutions");
        QCOMPARE(names(rig), QStringList{"<b>角 & 落"});
        rename(rig, "Corner");
        rig.click("Open on the board");
        QVERIFY(copiedMoves(rig) == "Rd" && gameIn(rig).historyLength() == 3);
        rig.click("Solutions");
        QCOMPARE(names(rig), QStringList{"Corner"});
        deleteChosen(rig);
        QVERIFY(names(rig).isEmpty() && !rig.button("Open on the board").isEnabled());
    }

    static void theListTakesPastedMovesAndGivesThemBack() {
        WindowRig rig;
        playBoard(rig, room);
        rig.click("Solutions");
        rig.press(Qt::Key_Insert, Qt::ControlModifier); // Qt then asks for the data of no row.
        paste(rig, "Solution/Moves\r\n2r\r\nDate: today");
        paste(rig, "rr");
        paste(rig, "ll");
        VERIFY_CONTAINS(rig.texts(), "move 1 is blocked");
        rig.click("Got it");
        QCOMPARE(listedLines(rig), QStringList{"Yours|★ 2|★ 2|1|1"});
        QCOMPARE(copiedMoves(rig), "RR");
        const QString path = rig.store().folder().path + "/one.sok";
        rig.click("Export…");
        rig.chooseFile(path);
        QCOMPARE(readCollectionAt(path).levels.at(0).solutions.at(0).title, "Pasted");
    }

    static void aTurnedBoardSharesTheListAndAFilesMovesAreHelp() {
        WindowRig rig;
        paste(rig, QString(room) + withMoves);
        solveWith(rig, "RR");
        playBoard(rig, turnedRoom);
        rig.click("Solutions");
        QCOMPARE(listedLines(rig), QStringList({"Yours|★ 2|★ 2|1|1", "From a file|4|2|1|1",
                                                "Position|1|1|1|1", "Reverse position|3|1|1|1"}));
        QCOMPARE(copiedMoves(rig), "DD");
        rig.press(Qt::Key_Down);
        VERIFY_CONTAINS(rig.texts(), "Author of it: Ann");
        rig.press(Qt::Key_End, Qt::ControlModifier);
        rig.press(Qt::Key_Return);
        QVERIFY(gameIn(rig).isReversed() && gameIn(rig).isAssisted());
        QCOMPARE(copiedMoves(rig), "[dd]U");
    }

    static void whatIsRenamedOrDeletedStaysSo() {
        WindowRig rig;
        paste(rig, QString(room) + withMoves);
        solveWith(rig, "RR");
        rig.press(Qt::Key_L);
        deleteChosen(rig);
        QVERIFY(Results(rig.store()).all().isEmpty());
        rename(rig, "Ann’s");
        rig.press(Qt::Key_Down);
        deleteChosen(rig);
        rig.reopen();
        playBoard(rig, room);
        rig.click("Solutions");
        QCOMPARE(names(rig), QStringList({"Ann’s", "Backwards"}));
        VERIFY_CONTAINS(listedLines(rig).first(), "From a file");
    }

    static void anExportAndItsImportLoseNothing() {
        const QTemporaryDir folder;
        Collection first;
        {
            WindowRig rig;
            paste(rig, QString(room) + withMoves);
            paste(rig, "uu");
            rig.press(Qt::Key_B, Qt::ControlModifier);
            rig.press(Qt::Key_Return);
            solveWith(rig, "RR");
            rig.click("Play again");
            first = exportFromLibrary(rig, folder.filePath("first.sok"));
        }
        const Entry& level = first.levels.at(0);
        QCOMPARE(level.solutions.size(), 2);
        QCOMPARE(level.solutions[0].notes, "Author of it: Ann");
        QCOMPARE(level.snapshots,
                 QList<Snapshot>(
                     {{"Half way", "R*lu"}, {"Backwards", "[rr]L"}, {"After 2 moves", "uu"}}));
        WindowRig rig;
        rig.window().open(folder.filePath("first.sok"));
        rig.settle();
        rig.click("Levels");
        rig.click("They are mine");
        QCOMPARE(rig.get<LevelGrid>().currentIndex().data(LevelModel::statusRole), "Best: 2");
        rig.click("Play");
        exportFromLibrary(rig, folder.filePath("second.sok"));
        QCOMPARE(contentsOf(folder.filePath("second.sok")),
                 contentsOf(folder.filePath("first.sok")));
    }
};

QTEST_MAIN(SokobanSolutionsTest)
#include "sokoban_solutions_test.moc"
