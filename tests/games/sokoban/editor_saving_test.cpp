#include "games/sokoban/formats/reader.h"
#include "tests/games/sokoban/editor_rig.h"
#include "tests/games/sokoban/stand_in_solvers.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"

#include <QCheckBox>
#include <QSignalSpy>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::sokoban::editor;
using namespace quartet::testing;

namespace {

/// Of the first level that was saved: its solutions, and then its snapshots.
QStringList savedMoves(EditorRig& rig) {
    const Entry level = rig.library().load(rig.library().shelves().at(0).id).levels.at(0);
    QStringList moves;
    for (const Snapshot& block : level.blocksToWrite()) {
        moves << block.moves;
    }
    return moves;
}

} // namespace

/// Saving, and the solutions that are saved with a level.
class EditorSavingTest : public QObject {
    Q_OBJECT

private slots:
    static void aStoredSolutionStaysWhileItSolvesTheBoard() {
        EditorRig rig({});
        rig.open(readCollection("#######\n#@$ . #\n#######\nSolution: RR").levels.at(0), {});
        rig.drag({{5, 1}});
        rig.click("Mirror");
        rig.click("Save");
        rig.click("Save");
        QCOMPARE(savedMoves(rig), QStringList{"LL"});
        rig.drag({{3, 1}});
        rig.click("Save");
        QCOMPARE(savedMoves(rig), QStringList());
    }

    static void solutionsAndSnapshotsTurnWithTheBoard() {
        EditorRig rig({});
        const char* text = "#####\n#@  #\n# $.#\n#####\n\nSolution\ndR\n\nSnapshot\nrr\n";
        rig.open(readCollection(text).levels.at(0), {});
        rig.click("Rotate");
        rig.click("Save");
        rig.click("Save");
        QCOMPARE(savedMoves(rig), QStringList({"lD", "dd"}));
        rig.click("Flip");
        rig.click("Save");
        QCOMPARE(savedMoves(rig), QStringList({"lU", "uu"}));
    }

    static void saveAsksOnceThenReplacesAndSaveAsCopies() {
        EditorRig rig(corridorRows());
        const QSignalSpy saved(&rig.page(), &EditorPage::saved);
        rig.press(Qt::Key_S, Qt::ControlModifier);
        rig.type("Title", "<b>One & all");
        rig.type("Name of the new collection", "Mine");
        rig.click("Save");
        VERIFY_CONTAINS(rig.texts(), "<b>One & all\nLevel editor · 6 × 3 · Saved in Mine");
        rig.click("Mirror");
        rig.click("Save");
        QVERIFY(!rig.page().hasUnsavedWork());
        for (const char* title : {"Copy", "Renamed"}) {
            rig.click("Save as…");
            rig.type("Title", title);
            rig.get<QCheckBox>().setChecked(title == QString("Renamed"));
            rig.click("Save");
        }
        const QString id = saved.last().at(0).toString();
        const QList<Entry> levels = Library(rig.folder()).load(id).levels;
        QCOMPARE(saved.last().at(1), 1);
        QCOMPARE(levels.size(), 2);
        QCOMPARE(levels[0].title, "<b>One & all");
        QCOMPARE(levels[0].author, "Ada");
        QCOMPARE(levels[0].rows, "######\n#. $@#\n######\n");
        QCOMPARE(levels[1].title, "Renamed");
    }

    static void anUnfinishedDraftComesBackWhole() {
        const QStringList rows{"$ .@", "    ", "  #$"};
        EditorRig rig(rows);
        rig.click("Save");
        rig.click("Save");
        const QString id = rig.library().shelves().first().id;
        rig.open(Library(rig.folder()).load(id).levels.first(), Origin{id, 0});
        QCOMPARE(rig.rows(), rows);
        rig.click("Rotate");
        rig.click("Save");
        QCOMPARE(rig.library().load(id).levels.size(), 1);
    }

    static void leavingAsksAboutUnsavedWork() {
        EditorRig rig(corridorRows());
        rig.click("Rotate");
        int left = 0;
        const auto answer = [&](const QStringList& buttons) {
            rig.page().askToLeave([&] { ++left; });
            for (const QString& button : buttons) {
                rig.click(button);
            }
            return std::exchange(left, 0);
        };
        QCOMPARE(answer({"Cancel"}), 0);
        QCOMPARE(answer({"Save", "Cancel"}), 0);
        QCOMPARE(answer({"Discard"}), 1);
        QVERIFY(rig.library().shelves().isEmpty());
        QCOMPARE(answer({"Save", "Save"}), 1);
        rig.click("Rotate");
        QCOMPARE(answer({"Save"}), 1);
        QVERIFY(!rig.page().hasUnsavedWork());
    }

    static void aFailedSaveSaysWhyAndStays() {
        EditorRig rig(corridorRows());
        rig.click("Save");
        rig.click("Save");
        rig.click("Rotate");
        const QString levels = rig.folder().path + "/levels";
        QVERIFY(QDir(levels).removeRecursively());
        writeFile(levels, "A file where the folder should be");
        bool hasLeft = false;
        rig.page().askToLeave([&] { hasLeft = true; });
        rig.click("Save");
        VERIFY_CONTAINS(rig.texts(), "The level was not saved\n");
        rig.click("Got it");
        rig.click("Save as…");
        rig.click("Save");
        VERIFY_CONTAINS(rig.texts(), "The level was not saved: ");
        QVERIFY(!hasLeft && rig.page().hasUnsavedWork());
    }

    static void checkRatesALevelAndKeepsItsSolution() {
        EditorRig rig(corridorRows());
        rig.press(Qt::Key_C);
        awaitSearch(rig.page());
        VERIFY_CONTAINS(rig.texts(), "Can be solved: Trivial\nMoves: 2 · Pushes: 2");
        VERIFY_CONTAINS(rig.get<Canvas>().accessibleDescription(), "Can be solved");
        rig.press(Qt::Key_M);
        QVERIFY2(!rig.texts().contains("Can be solved"), "that was another board");
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.texts(), "Can be solved");
        rig.press(Qt::Key_R);
        rig.press(Qt::Key_S, Qt::ControlModifier);
        rig.type("Title", "Short");
        rig.press(Qt::Key_Return);
        QCOMPARE(savedMoves(rig), QStringList{"DD"});
    }

    static void checkTellsImpossibleFromUnknownAndUnplayable() {
        EditorRig rig({"#######", "#.@$  #", "#######"});
        rig.click("Check");
        awaitSearch(rig.page());
        VERIFY_CONTAINS(rig.texts(), "Cannot be solved");
        searchIn(rig.page()).useSolver(baffledSolver);
        rig.click("Check");
        awaitSearch(rig.page());
        VERIFY_CONTAINS(rig.texts(), "No answer\nThe solver ran out of time");
        rig.press(Qt::Key_Delete);
        rig.click("Check");
        VERIFY_CONTAINS(rig.texts(), "Not playable yet");
        QVERIFY(!searchIn(rig.page()).isRunning());
    }

    static void checkIsCancelledByItsButtonOrByAChange() {
        EditorRig rig(corridorRows());
        searchIn(rig.page()).useSolver(tirelessSolver);
        rig.click("Check");
        VERIFY_CONTAINS(rig.texts(), "Looking for a solution…");
        rig.click("Cancel");
        QVERIFY(!searchIn(rig.page()).isRunning());
        rig.click("Check");
        rig.press(Qt::Key_M);
        QVERIFY(!searchIn(rig.page()).isRunning());
        QVERIFY(!rig.texts().contains("Looking"));
    }
};

QTEST_MAIN(EditorSavingTest)
#include "editor_saving_test.moc"
