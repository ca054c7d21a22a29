#include "app/desktop/play/score_dialog.h"
#include "common/ui/input/native_keys.h"
#include "common/ui/widgets/bar_button.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/formats/lurd.h"
#include "tests/games/sokoban/sokoban_rig.h"
#include "tests/support/players.h"

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

void playLevel(WindowRig& rig, int number) {
    const Level level = bundledLevels().at(number - 1);
    rig.play("sokoban", [&](Category& category) {
        category = setupFor(level.board, level.difficulty).category;
    });
}

void resumeBoard(WindowRig& rig, const std::string& text) {
    rig.play(Session(rules(), setupFor(Board::fromText(text), Difficulty::Easy)).replay());
}

void pressTimes(WindowRig& rig, Qt::Key key, int times) {
    for (int press = 0; press < times; ++press) {
        rig.press(key);
    }
}

} // namespace

class SokobanWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void theBarShowsCratesMovesAndPushes() {
        WindowRig rig;
        playLevel(rig, 1);
        pressTimes(rig, Qt::Key_Right, 3);
        VERIFY_CONTAINS(rig.texts(), "Crates\n0/1\nMoves\n3\nPushes\n2\n");
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.texts(), "Moves\n2\nPushes\n1\n");
    }

    static void startRestartUndoAndRedoAreButtons() {
        WindowRig rig;
        playLevel(rig, 1);
        QVERIFY(!rig.button("Undo").isEnabled());
        rig.click("Start");
        QCOMPARE(rig.phase(), Phase::Playing);
        pressTimes(rig, Qt::Key_Right, 3);
        rig.click("Undo");
        QCOMPARE(gameIn(rig).moves(), 2);
        rig.click("Restart");
        QCOMPARE(gameIn(rig).moves(), 0);
        rig.click("Redo");
        QCOMPARE(gameIn(rig).moves(), 1);
        rig.press(Qt::Key_Up);
        QVERIFY(!rig.button("Redo").isEnabled());
    }

    static void startRestartUndoAndRedoAreKeys() {
        WindowRig rig;
        playLevel(rig, 1);
        rig.press(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Playing);
        pressTimes(rig, Qt::Key_Right, 3);
        rig.press(Qt::Key_U);
        rig.press(Qt::Key_Backspace);
        QCOMPARE(gameIn(rig).moves(), 1);
        rig.press(Qt::Key_R);
        QCOMPARE(gameIn(rig).moves(), 0);
        rig.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        rig.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(gameIn(rig).moves(), 2);
    }

    static void theButtonsFitTheSmallestWindowAndNameTheirKeys() {
        WindowRig rig;
        rig.window().resize(800, 600);
        playLevel(rig, 1);
        for (const char* name : {"Start", "Restart", "Undo", "Redo"}) {
            const auto& button = dynamic_cast<BarButton&>(rig.button(name));
            QVERIFY(button.width() >= button.sizeHint().width());
            QVERIFY(rig.window().rect().contains(
                button.mapTo(&rig.window(), button.rect().topRight())));
            QVERIFY(!button.defaultAction()->shortcut().isEmpty());
        }
    }

    static void aSteeringKeyBeatsAShortcutWithTheSameLetter() {
        WindowRig rig;
        playLevel(rig, 1);
        QKeyEvent colemakDown(QEvent::ShortcutOverride, Qt::Key_R, {},
                              nativeKeys::usPositionOf(Qt::Key_S), 1, 1, "r");
        colemakDown.ignore();
        QCoreApplication::sendEvent(&rig.get<View>(), &colemakDown);
        QVERIFY(colemakDown.isAccepted());
    }

    static void movesAreAnimatedButAHeldKeyNeverWaitsForThem() {
        WindowRig rig;
        playLevel(rig, 1);
        rig.hold(Qt::Key_Right);
        rig.repeat(Qt::Key_Right);
        rig.repeat(Qt::Key_Right);
        QCOMPARE(gameIn(rig).moves(), 3);
        rig.wait(60ms);
        QCOMPARE(rig.get<View>().frame().fraction, 0.5);
        rig.wait(60ms);
        QCOMPARE(rig.get<View>().frame().fraction, 1);
    }

    static void aKeyShowsInTheNextFrame() {
        WindowRig rig;
        rig.play("sokoban");
        rig.press(Qt::Key_Space);
        rig.wait(5s);
        auto& view = rig.get<GameView>();
        const QImage before = view.grab().toImage();
        rig.press(bundledLevels().first().solution.front());
        rig.wait(16ms, 16ms);
        QCOMPARE(rig.steps(), 1);
        QVERIFY(view.grab().toImage() != before);
    }

    static void thinkingRunsNoTimer() {
        WindowRig rig;
        playLevel(rig, 1);
        rig.press(Qt::Key_Right);
        QCOMPARE(rig.runningTimers(), 1);
        rig.wait(PlayController::afterglowLength);
        QCOMPARE(rig.runningTimers(), 0);
    }

    static void playCarriesOnAfterADialogButNotAfterAPause() {
        WindowRig rig;
        playLevel(rig, 1);
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_F1);
        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.phase(), Phase::Playing);
        rig.press(Qt::Key_P);
        rig.press(Qt::Key_F1);
        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.phase(), Phase::Paused);
    }

    static void aStuckCrateIsPointedOut() {
        WindowRig rig;
        playLevel(rig, 3);
        pressTimes(rig, Qt::Key_Right, 3);
        VERIFY_CONTAINS(rig.get<View>().caption(), "stuck");
        rig.press(Qt::Key_U);
        VERIFY_CONTAINS(rig.get<View>().caption(), "Stop in time");
    }

    static void nextLevelLeadsThroughTheWholeCampaign() {
        WindowRig rig;
        const QList<Level> levels = bundledLevels() + expertLevels();
        playLevel(rig, 1);
        for (const Level& level : levels) {
            QCOMPARE(gameIn(rig).board().key(), level.board.key());
            paste(rig, lurdOf(level.board, level.solution));
            rig.waitForResult();
            VERIFY_CONTAINS(rig.texts(), "Level solved!");
            rig.click(&level == &levels.last() ? "Home" : "Next level");
        }
        VERIFY_CONTAINS(rig.texts(), QString("Solved: %1 of %1").arg(levels.size()));
    }

    static void thePickerShowsWhatIsSolvedAndOffersWhatIsNot() {
        WindowRig rig;
        playLevel(rig, 1);
        playToEnd(rig);
        rig.waitForResult();
        rig.click("Home");
        rig.press(Qt::Key_Return);
        VERIFY_CONTAINS(rig.button("First Push").accessibleDescription(), "Best: 4");
        QVERIFY(rig.button("Roundabout").isChecked());
        rig.click("Hard");
        const QList<Level> levels = bundledLevels();
        rig.click(levels.last().title);
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(),
                        QString("Hard · %1. %2").arg(levels.size()).arg(levels.last().title));
    }

    static void everyLevelKeepsItsPositionAndItsRedo() {
        WindowRig rig;
        playLevel(rig, 1);
        pressTimes(rig, Qt::Key_Right, 3);
        rig.press(Qt::Key_U);
        playLevel(rig, 2);
        rig.press(Qt::Key_Up);
        rig.reopen();
        playLevel(rig, 1);
        QCOMPARE(gameIn(rig).moves(), 2);
        rig.click("Redo");
        QCOMPARE(gameIn(rig).moves(), 3);
    }

    static void aTallBoardWithCrlfAndTheKeeperOnAGoalPlays() {
        std::string text = "#####\r\n#+$ #\r\n";
        for (int row = 0; row < 200; ++row) {
            text += "#   #\r\n";
        }
        WindowRig rig;
        resumeBoard(rig, text + "#####\r\n");
        QVERIFY(QRectF(rig.get<View>().rect()).contains(rig.get<View>().pieces().at(0)));
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Left}) {
            rig.press(key);
        }
        QVERIFY(gameIn(rig).isSolved());
    }

    static void aBoardWithThousandsOfCratesPlays() {
        std::string text = "@$ .\n";
        for (int row = 0; row < 100; ++row) {
            text += "   " + std::string(100, '*') + '\n';
        }
        WindowRig rig;
        resumeBoard(rig, text);
        rig.press(Qt::Key_Right);
        QCOMPARE(gameIn(rig).line().boxCount(), 10'001);
        QCOMPARE(gameIn(rig).pushes(), 1);
        QCOMPARE(rig.get<View>().caption(), "");
    }
};

QTEST_MAIN(SokobanWindowTest)
#include "sokoban_window_test.moc"
