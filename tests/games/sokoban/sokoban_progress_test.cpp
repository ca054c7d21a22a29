#include "app/desktop/play/save_question.h"
#include "common/ui/widgets/progress_dialog.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/rules/rules.h"
#include "games/sokoban/ui/play/view.h"
#include "tests/support/window_rig.h"

#include <QComboBox>
#include <QProgressBar>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

void openRoom(WindowRig& rig) {
    rig.play(setupFor(Board::fromText("#########\n#   @   #\n#       #\n# $    .#\n#########"),
                      Difficulty::Medium));
}

void walk(WindowRig& rig, std::string_view letters) {
    for (const char letter : letters) {
        rig.press(directionFromLetter({&letter, 1}).value_or(Direction::Up));
    }
}

QString pathIn(WindowRig& rig) {
    std::string letters;
    for (const Direction way : rig.get<View>().game().path()) {
        letters += letterOf(way);
    }
    return QString::fromStdString(letters);
}

void undo(WindowRig& rig) {
    rig.press(Qt::Key_Z, Qt::ControlModifier);
}

void redo(WindowRig& rig) {
    rig.press(Qt::Key_Y, Qt::ControlModifier);
}

void playMode(WindowRig& rig, const char* mode, Difficulty difficulty = Difficulty::Easy) {
    rig.play(Setup{{"sokoban", mode, difficulty}});
}

void makeAMove(WindowRig& rig) {
    for (const Direction way : allDirections) {
        if (pathIn(rig).isEmpty()) {
            rig.press(way);
        }
    }
}

} // namespace

/// Nothing that a player has done is lost to a restart, a saved position, another day or another
/// level.
class SokobanProgressTest : public QObject {
    Q_OBJECT

private slots:
    static void undoTakesBackARestartEvenAfterNewMovesAndAQuit() {
        WindowRig rig;
        openRoom(rig);
        walk(rig, "rrd");
        rig.press(Qt::Key_R);
        undo(rig);
        QCOMPARE(pathIn(rig), "rrd");

        rig.press(Qt::Key_R);
        walk(rig, "ll");
        rig.reopen();
        openRoom(rig);
        for (const char* expected : {"l", "", "rrd", "rr"}) {
            undo(rig);
            QCOMPARE(pathIn(rig), expected);
        }
        for (const char* expected : {"rrd", "", "l", "ll"}) {
            redo(rig);
            QCOMPARE(pathIn(rig), expected);
        }
        QVERIFY(verify(rig.replay()));
    }

    static void undoComesBackFromASavedPositionOnAnotherBranch() {
        WindowRig rig;
        openRoom(rig);
        SolutionBook(rig.store(), rig.get<View>().game().level()).add({"Left", "dll"});
        walk(rig, "drrr");
        rig.click("Solutions");
        rig.click("Open on the board");
        walk(rig, "u");
        for (const char* expected : {"dll", "drrr", "drr"}) {
            undo(rig);
            QCOMPARE(pathIn(rig), expected);
        }
    }

    static void aSolutionKeepsNoOtherBranch() {
        Game game(Board::fromText("######\n#@ $.#\n######"));
        for (const char* action : {"r", "jump", "restart", "land", "r", "r"}) {
            game.perform(action);
        }
        QCOMPARE(game.shortestTracks().value_or(std::vector<Track>()).at(0).toText(), "rR");
    }

    static void anEarlierDaysLevelCanStillBeFinished() {
        WindowRig rig;
        playMode(rig, dailyMode);
        makeAMove(rig);
        const Replay monday = rig.replay();
        rig.setToday({2030, 1, 8});
        playMode(rig, dailyMode);
        QVERIFY(!rig.find<SaveQuestion>());
        makeAMove(rig);

        rig.press(Qt::Key_N, Qt::ControlModifier);
        auto& days = rig.get<QComboBox>();
        QCOMPARE(days.count(), 2);
        QCOMPARE(days.itemText(1), "Carry on: Daily · 7 Jan 2030");
        QTest::keyClick(&days, Qt::Key_Down);
        rig.click("Start");
        QVERIFY(rig.replay().setup == monday.setup);
        QCOMPARE(rig.replay().checksum, monday.checksum);
    }

    static void anotherEndlessLevelAsksFirst() {
        WindowRig rig;
        playMode(rig, endlessMode);
        makeAMove(rig);
        const Category first = rig.replay().setup.category;
        QVERIFY(rig.preferences().keys().trigger("sokoban/skip"));
        rig.settle();
        VERIFY_CONTAINS(rig.texts(), "A new game takes its place");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.replay().setup.category == first && !pathIn(rig).isEmpty());
    }

    static void theWindowLivesWhileALevelIsMadeAndCanCancel() {
        WindowRig rig;
        rig.sitOutProgress(false);
        // Without a turn of the event loop, in which the level could arrive.
        rig.window().play(rig.module("sokoban"), {{"sokoban", endlessMode, Difficulty::Hard}});
        QVERIFY(rig.find<ProgressDialog>() && rig.find<QProgressBar>());
        QTest::keyClick(&rig.get<ProgressDialog>(), Qt::Key_Escape);
        rig.settle();
        QVERIFY(!rig.find<ProgressDialog>() && !rig.find<View>());

        rig.sitOutProgress(true);
        playMode(rig, endlessMode);
        QVERIFY(rig.find<View>());
    }
};

QTEST_MAIN(SokobanProgressTest)
#include "sokoban_progress_test.moc"
