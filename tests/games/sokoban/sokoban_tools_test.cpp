#include "tests/games/sokoban/sokoban_rig.h"

#include <QSlider>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

constexpr const char* room = "########\n"
                             "#      #\n"
                             "#@ $   #\n"
                             "#      #\n"
                             "#    . #\n"
                             "#      #\n"
                             "########\n";

QPoint pointOn(WindowRig& rig, Cell square) {
    const View& view = rig.get<View>();
    return view.mapTo(&rig.window(), view.rectOf(square).center().toPoint());
}

void drag(WindowRig& rig, QPoint from, QPoint to) {
    QWindow* window = rig.window().windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to);
}

void clickOn(WindowRig& rig, Cell square) {
    drag(rig, pointOn(rig, square), pointOn(rig, square));
}

void turnWheel(WindowRig& rig, int notches, Qt::KeyboardModifiers modifiers = {}) {
    View& view = rig.get<View>();
    const QPointF middle = view.rect().center();
    QWheelEvent event(middle, view.mapToGlobal(middle), {}, {0, 120 * notches}, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &event);
}

QString copiedMoves(WindowRig& rig) {
    rig.press(Qt::Key_C, Qt::ControlModifier);
    return QApplication::clipboard()->text();
}

} // namespace

class SokobanToolsTest : public QObject {
    Q_OBJECT

private slots:
    static void aClickOnTheFloorWalksThereAndOneUndoComesBack() {
        WindowRig rig;
        playBoard(rig, room);
        clickOn(rig, {5, 2});
        QVERIFY2(gameIn(rig).moves() < 6, "the walk is shown");
        rig.wait(1s);
        QVERIFY(gameIn(rig).keeper() == Cell(5, 2));
        QCOMPARE(gameIn(rig).moves(), 6);
        QCOMPARE(gameIn(rig).pushes(), 0);
        QCOMPARE(rig.runningTimers(), 0);
        rig.press(Qt::Key_U);
        QCOMPARE(gameIn(rig).moves(), 0);
    }

    static void aClickedBoxShowsItsReachAndGoesByTheFewestPushes() {
        WindowRig rig;
        playBoard(rig, room);
        const QImage before = rig.get<View>().grab().toImage();
        clickOn(rig, {3, 2});
        QVERIFY(rig.get<View>().marks().routes->targets().contains({6, 5}));
        QVERIFY(rig.get<View>().grab().toImage() != before);
        clickOn(rig, {3, 2});
        QVERIFY2(rig.get<View>().marks().routes == nullptr, "a second click puts it down");
        clickOn(rig, {3, 2});
        clickOn(rig, {5, 3});
        rig.wait(1s);
        QVERIFY(gameIn(rig).boxes().contains({5, 3}));
        QCOMPARE(gameIn(rig).pushes(), 3);
        rig.click("Undo");
        QCOMPARE(gameIn(rig).moves(), 0);
    }

    static void aDraggedBoxGoesWhereItIsDroppedAndCanWin() {
        WindowRig rig;
        playBoard(rig, room);
        drag(rig, pointOn(rig, {3, 2}), pointOn(rig, {0, 0}));
        QCOMPARE(gameIn(rig).moves(), 0);
        drag(rig, pointOn(rig, {3, 2}), pointOn(rig, {5, 4}));
        rig.wait(1s);
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Level solved!");
        VERIFY_CONTAINS(rig.texts(), "Pushes\n4\n");
    }

    static void aKeyNeverWaitsForAWalkAndARestartEndsIt() {
        WindowRig rig;
        playBoard(rig, room);
        clickOn(rig, {6, 5});
        rig.press(Qt::Key_Up);
        QVERIFY(gameIn(rig).keeper() == Cell(6, 4));
        clickOn(rig, {1, 1});
        rig.press(Qt::Key_R);
        rig.wait(1s);
        QCOMPARE(gameIn(rig).moves(), 0);
    }

    static void keysWheelAndSliderGoByStepAndByPush() {
        WindowRig rig;
        rig.window().resize(1100, 760);
        playBoard(rig, room);
        paste(rig, "rRRurDr");
        QList<int> positions;
        for (const Qt::Key key :
             {Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_Comma, Qt::Key_Period, Qt::Key_PageDown}) {
            rig.press(key);
            positions << gameIn(rig).moves();
        }
        turnWheel(rig, 2);
        positions << gameIn(rig).moves();
        turnWheel(rig, -3, Qt::ShiftModifier);
        positions << gameIn(rig).moves();
        auto& slider = rig.get<QSlider>();
        QTest::mouseClick(&slider, Qt::LeftButton, {},
                          {slider.width() * 4 / 7, slider.height() / 2});
        positions << gameIn(rig).moves();
        QCOMPARE(positions, QList({5, 2, 1, 2, 3, 1, 6, 4}));
        VERIFY_CONTAINS(rig.texts(), "4 / 7");
    }

    static void positionHistoryAndActionsSurviveARestartOrACrash() {
        WindowRig rig;
        playBoard(rig, room);
        for (const Cell square : {Cell{5, 2}, {1, 5}}) {
            clickOn(rig, square);
            rig.wait(1s);
        }
        rig.press(Qt::Key_U);
        rig.wait(500ms);
        QVERIFY2(Saves(rig.store(), rules()).latest() == rig.replay(), "saved without closing");
        rig.reopen();
        playBoard(rig, QString(room).replace("\n", "\n  ").prepend("  ").toStdString());
        QVERIFY(gameIn(rig).keeper() == Cell(5, 2));
        rig.press(Qt::Key_Y);
        QVERIFY(gameIn(rig).keeper() == Cell(1, 5));
    }

    static void deadSquaresAndWarningsAreOptionalAndRemembered() {
        WindowRig rig;
        playBoard(rig, room);
        paste(rig, "rdrU");
        VERIFY_CONTAINS(rig.get<View>().caption(), "can reach no goal");
        rig.click("View");
        rig.pick("Warn of");
        QCOMPARE(rig.get<View>().caption(), "");
        const QImage unmarked = rig.get<View>().grab().toImage();
        rig.press(Qt::Key_X);
        QVERIFY(rig.get<View>().grab().toImage() != unmarked);
        rig.reopen();
        playBoard(rig, room);
        QVERIFY(rig.get<View>().aids().marksDeadSquares && !rig.get<View>().aids().warns);
    }

    static void pastedMovesAreCheckedByReplaying() {
        WindowRig rig;
        playBoard(rig, room);
        paste(rig, "2r");
        paste(rig, "u\r\n*rr");
        QCOMPARE(copiedMoves(rig), "rRu");
        QCOMPARE(gameIn(rig).historyLength(), 5);
        paste(rig, "uu");
        VERIFY_CONTAINS(rig.texts(), "move 2 is blocked");
        rig.click("Got it");
        paste(rig, "hello");
        VERIFY_CONTAINS(rig.texts(), "Nothing was pasted");
        rig.click("Got it");
        QCOMPARE(copiedMoves(rig), "rRu");
    }

    static void copyingNoMovesLeavesTheClipboardAlone() {
        WindowRig rig;
        playBoard(rig, room);
        QApplication::clipboard()->setText("precious");
        QCOMPARE(copiedMoves(rig), "precious");
        QCOMPARE(rig.get<View>().caption(), "There are no moves to copy.");
    }

    static void savingAPositionSaysWhereItIs() {
        WindowRig rig;
        playBoard(rig, room);
        paste(rig, "rR");
        rig.press(Qt::Key_B, Qt::ControlModifier);
        rig.click("Save");
        QCOMPARE(rig.get<View>().caption(), "The position is saved under Solutions.");
        QVERIFY(rig.phase() != Phase::Paused);
    }

    static void aHintPromisesNoStarsWhereThereAreNone() {
        WindowRig rig;
        playBoard(rig, room);
        rig.press(Qt::Key_H);
        QTRY_COMPARE(rig.get<View>().caption(), "Push the ringed crate along the arrows.");
    }

    static void aCopiedBoardPastesAsALevel() {
        WindowRig rig;
        playBoard(rig, room);
        paste(rig, "rR");
        rig.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "\n#  @$  #\n");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(gameIn(rig).board().keeper == Cell(3, 2));
    }

    static void reversePlayPullsByKeyAndMouseAndJoinsTheForwardMoves() {
        WindowRig rig;
        playBoard(rig, room);
        paste(rig, "rR");
        rig.press(Qt::Key_B);
        QVERIFY(gameIn(rig).boxes().contains({5, 4}) && gameIn(rig).moves() == 0);
        drag(rig, pointOn(rig, {5, 4}), pointOn(rig, {5, 3}));
        rig.wait(1s);
        QVERIFY(gameIn(rig).boxes().contains({5, 3}) && gameIn(rig).keeper() == Cell(5, 2));
        VERIFY_CONTAINS(rig.texts(), "Pulls\n1\n");

        rig.click("Forward");
        QCOMPARE(copiedMoves(rig), "rR");
        rig.reopen();
        playBoard(rig, room);
        rig.click("Reverse");
        rig.hold(Qt::Key_Space);
        rig.press(Qt::Key_Up);
        rig.release(Qt::Key_Space);
        QCOMPARE(gameIn(rig).pushes(), 1);
        pressAll(rig, {Direction::Down, Direction::Up, Direction::Left, Direction::Down});
        QVERIFY(!gameIn(rig).isSolved());
        rig.press(Qt::Key_Left);
        rig.waitForResult();
        QCOMPARE(copiedMoves(rig), "rRRurDudD");
        QVERIFY(verify(rig.replay()) && !gameIn(rig).isAssisted());
    }

    static void keysAndMouseFollowATurnedOrMirroredView() {
        WindowRig rig;
        playBoard(rig, room);
        const QList<std::pair<Qt::Key, QPoint>> arrows{{Qt::Key_Right, {1, 0}},
                                                       {Qt::Key_Down, {0, 1}}};
        for (const Qt::Key change : {Qt::Key_T, Qt::Key_T, Qt::Key_M, Qt::Key_T, Qt::Key_T}) {
            rig.press(change);
            for (const auto& [arrow, way] : arrows) {
                clickOn(rig, {3, 4});
                rig.wait(1s);
                QVERIFY(gameIn(rig).keeper() == Cell(3, 4));
                rig.press(arrow);
                const QPoint moved = pointOn(rig, gameIn(rig).keeper()) - pointOn(rig, {3, 4});
                QCOMPARE(moved / moved.manhattanLength(), way);
            }
        }
        const Orientation last = rig.get<View>().orientation();
        rig.reopen();
        playBoard(rig, room);
        QVERIFY(last != Orientation() && rig.get<View>().orientation() == last);
    }

    static void atInstantSpeedAWalkTakesNoTime() {
        WindowRig rig;
        playBoard(rig, room);
        rig.click("View");
        rig.pick("Speed");
        rig.pick("Instant");
        rig.reopen();
        playBoard(rig, room);
        clickOn(rig, {5, 2});
        QCOMPARE(gameIn(rig).moves(), 6);
        rig.press(Qt::Key_BracketLeft);
        QCOMPARE(rig.get<View>().caption(), "Speed of moves: Fast");
    }

    static void keysGoToTheNextPreviousAndNextUnsolvedLevel() {
        WindowRig rig;
        paste(rig, "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@ $.#\n######\n\n"
                   "; Three\n#######\n#@  $.#\n#######\n");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_N, Qt::ShiftModifier);
        VERIFY_CONTAINS(rig.get<View>().caption(), "the first level");
        rig.press(Qt::Key_N);
        paste(rig, "rR");
        rig.waitForResult();
        rig.press(Qt::Key_N, Qt::ShiftModifier);
        VERIFY_CONTAINS(rig.texts(), "1. One");
        rig.press(Qt::Key_J);
        VERIFY_CONTAINS(rig.texts(), "3. Three");
        rig.press(Qt::Key_J);
        VERIFY_CONTAINS(rig.texts(), "1. One");
    }

    static void aLargeBoardZoomsPansAndFollowsTheKeeper() {
        std::string text = "@$ ." + std::string(195, ' ') + "#\n";
        for (int row = 1; row < 200; ++row) {
            text += std::string(199, ' ') + "#\n";
        }
        WindowRig rig;
        playBoard(rig, text);
        const View& view = rig.get<View>();
        const auto shows = [&](Cell square) {
            return QRectF(view.rect()).contains(view.rectOf(square));
        };
        QVERIFY(shows({0, 0}) && !shows({199, 199}));
        paste(rig, "150d150r");
        QVERIFY(shows({150, 150}) && !shows({0, 0}));

        const QRectF before = view.rectOf({150, 150});
        drag(rig, {300, 300}, {260, 330});
        QCOMPARE(view.rectOf({150, 150}), before.translated(-40, 30));
        QCOMPARE(gameIn(rig).moves(), 300);
        turnWheel(rig, 1, Qt::ControlModifier);
        QVERIFY(view.rectOf({}).width() > before.width());
        rig.press(Qt::Key_0);
        QVERIFY(shows({0, 0}) && shows({199, 199}));
    }
};

QTEST_MAIN(SokobanToolsTest)
#include "sokoban_tools_test.moc"
