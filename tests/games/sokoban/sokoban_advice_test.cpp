#include "common/ui/play/preferences.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/ui/play/advice_card.h"
#include "tests/games/sokoban/hint_rig.h"

#include <QProgressBar>

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;
using enum Direction;

namespace {

constexpr const char* twoCrates = "########\n"
                                  "#@     #\n"
                                  "# $  . #\n"
                                  "#  $   #\n"
                                  "#    . #\n"
                                  "#      #\n"
                                  "########\n";

/// The second push to the right loses, though the crate is on no dead square.
constexpr const char* tunnel = "##########\n"
                               "#     ####\n"
                               "#.@$     #\n"
                               "#     ####\n"
                               "##########\n";

bool showsRoute(WindowRig& rig) {
    return !routeIn(rig).pushes.empty();
}

void playFirstLevel(WindowRig& rig) {
    const Level level = bundledLevels().first();
    rig.play(setupFor(level.board, level.difficulty));
}

void letTheSolverWin(WindowRig& rig) {
    ask(rig, Qt::Key_G);
    rig.click("Skip to the end");
    rig.waitForResult();
    VERIFY_CONTAINS(rig.texts(), "Solved with help");
}

} // namespace

class SokobanAdviceTest : public QObject {
    Q_OBJECT

private slots:
    static void followingHintsWinsWithOneSearch() {
        WindowRig rig;
        playBoard(rig, twoCrates);
        const QImage before = rig.get<View>().grab().toImage();
        ask(rig, Qt::Key_H);
        QVERIFY(rig.get<View>().grab().toImage() != before);
        QCOMPARE(gameIn(rig).moves(), 0);
        searchIn(rig.get<View>()).useSolver(baffledSolver);
        for (int hints = 0; hints < 20 && !gameIn(rig).isSolved(); ++hints) {
            rig.click("Hint");
            QVERIFY(showsRoute(rig));
            const Route route = routeIn(rig);
            for (const Direction push : route.pushes) {
                pressAll(rig, routeIn(rig).walk);
                QVERIFY(showsRoute(rig) && routeIn(rig).pushes.front() == push);
                rig.press(push);
            }
            QVERIFY(gameIn(rig).boxes().contains(route.end()));
        }
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Solved with help");
        QVERIFY(Results(rig.store()).ownBests(rules()).isEmpty());
        QCOMPARE(Results(rig.store()).ownAssistedBests(rules()).size(), 1);
    }

    static void aRouteOutlastsADetourButNotAnotherPush() {
        WindowRig rig;
        playBoard(rig, tunnel);
        ask(rig, Qt::Key_H);
        const Route route = routeIn(rig);
        pressAll(rig, {Left, Up});
        QVERIFY(routeIn(rig).pushes == route.pushes && routeIn(rig).walk != route.walk);
        pressAll(rig, {Down, Right, Right});
        QVERIFY(!showsRoute(rig));
        ask(rig, Qt::Key_H);
        QVERIFY(routeIn(rig).box == Cell(4, 2) && routeIn(rig).end() == Cell(1, 2));
    }

    static void aStoredSolutionAnswersAtOnce() {
        WindowRig rig;
        playFirstLevel(rig);
        searchIn(rig.get<View>()).useSolver(tirelessSolver);
        pressAll(rig, {Right, Right});
        rig.press(Qt::Key_H);
        QVERIFY(showsRoute(rig));

        playBoard(rig, tunnel);
        paste(rig, "urrdLL");
        rig.waitForResult();
        rig.click("Play again");
        searchIn(rig.get<View>()).useSolver(tirelessSolver);
        ask(rig, Qt::Key_H);
        QVERIFY2(showsRoute(rig), "the player's own needs no search either");
    }

    static void aLostPositionOffersTheLatestWinnableOne() {
        WindowRig rig;
        playBoard(rig, tunnel);
        pressAll(rig, {Right, Right, Right, Left});
        ask(rig, Qt::Key_H);
        VERIFY_CONTAINS(rig.texts(), "This position cannot be won.");
        VERIFY_CONTAINS(rig.texts(), "winnable is at move 1.");
        QVERIFY(!gameIn(rig).isAssisted());
        rig.press(Qt::Key_Return);
        QCOMPARE(gameIn(rig).moves(), 1);
        QCOMPARE(gameIn(rig).historyLength(), 4);
        QVERIFY(gameIn(rig).isAssisted());
        rig.press(Qt::Key_H);
        QVERIFY2(showsRoute(rig), "the way on from there is known already");
    }

    static void theVerdictGoesWithItsPosition() {
        WindowRig rig;
        playBoard(rig, twoCrates);
        pressAll(rig, {Down, Down, Right, Up});
        ask(rig, Qt::Key_G);
        VERIFY_CONTAINS(rig.texts(), "winnable is at move 3.");
        rig.press(Qt::Key_U);
        QVERIFY(!rig.find<AdviceCard>());
        rig.press(Qt::Key_Return);
        QCOMPARE(gameIn(rig).moves(), 3);
    }

    static void anImpossibleLevelIsCalledSo() {
        WindowRig rig;
        playBoard(rig, "#######\n#.@$  #\n#######\n");
        ask(rig, Qt::Key_H);
        VERIFY_CONTAINS(rig.texts(), "This level cannot be won.");
        rig.click("Close");
        QVERIFY(!rig.find<AdviceCard>());
    }

    static void noAnswerIsNotCalledALoss() {
        WindowRig rig;
        playBoard(rig, twoCrates);
        searchIn(rig.get<View>()).useSolver(baffledSolver);
        ask(rig, Qt::Key_H);
        VERIFY_CONTAINS(rig.texts(), "ran out of time before it had an answer.\nIt may still be");
        QVERIFY(!gameIn(rig).isAssisted());
    }

    static void aSearchShowsProgressAndEndsInManyWays() {
        WindowRig rig;
        playBoard(rig, twoCrates);
        SolverTask& search = searchIn(rig.get<View>());
        search.useSolver(tirelessSolver);
        const QList<std::function<void()>> endings{
            [&] { rig.press(Qt::Key_Escape); }, [&] { rig.click("Cancel"); },
            [&] {
                rig.button("Cancel").setFocus();
                rig.press(Qt::Key_Escape);
            },
            [&] { rig.press(Qt::Key_Space); }, [&] { pressAll(rig, {Up, Left, Down, Right}); }};
        for (const auto& end : endings) {
            rig.press(Qt::Key_H);
            rig.wait(10ms);
            VERIFY_CONTAINS(rig.texts(), "Looking for a solution…");
            QVERIFY(rig.find<QProgressBar>());
            rig.press(Right);
            rig.press(Left);
            QVERIFY2(search.isRunning(), "the keeper may walk meanwhile");
            end();
            QVERIFY(!search.isRunning() && !rig.find<AdviceCard>());
            QCOMPARE(rig.phase(), Phase::Playing);
        }
        QVERIFY(!gameIn(rig).isAssisted());
        rig.press(Qt::Key_H);
        rig.reopen(); // Which would hang if the search went on.
    }

    static void anAnswerThatComesInAPauseIsNotedAndLeavesItPaused() {
        WindowRig rig;
        playBoard(rig, twoCrates);
        std::atomic<bool> isHeld = true;
        searchIn(rig.get<View>()).useSolver([&](const Board& board, const SolverOptions& options) {
            isHeld.wait(true);
            return solve(board, options);
        });
        rig.press(Qt::Key_G);
        rig.press(Qt::Key_P);
        isHeld = false;
        isHeld.notify_all();
        awaitSearch(rig.get<View>());
        rig.wait(1s);
        QCOMPARE(rig.phase(), Phase::Paused);
        QCOMPARE(gameIn(rig).moves(), 0);
        QVERIFY(gameIn(rig).isAssisted());
        rig.press(Qt::Key_P);
        rig.wait(1s);
        QVERIFY(gameIn(rig).moves() > 0);
    }

    static void solvePlaysTheRestAndCanBeStopped() {
        WindowRig rig;
        playBoard(rig, twoCrates);
        rig.press(Right);
        ask(rig, Qt::Key_G);
        rig.wait(500ms);
        VERIFY_CONTAINS(rig.texts(), "Playing the solution");
        rig.press(Qt::Key_Escape);
        const int stoppedAt = gameIn(rig).moves();
        QVERIFY(stoppedAt > 1);
        rig.wait(1s);
        QCOMPARE(gameIn(rig).moves(), stoppedAt);
        rig.press(Qt::Key_U);
        QCOMPARE(gameIn(rig).moves(), 1);
        rig.click("Solve");
        awaitSearch(rig.get<View>());
        rig.wait(10s);
        VERIFY_CONTAINS(rig.texts(), "Solved with help");
        rig.click("Watch replay");
        VERIFY_CONTAINS(rig.texts(), "With help");
    }

    static void aClickThatEndsDuringSolveStopsItFirst() {
        WindowRig rig;
        playBoard(rig, twoCrates);
        const View& view = rig.get<View>();
        const Cell start = gameIn(rig).keeper();
        const QPoint point = view.mapTo(&rig.window(), view.rectOf(start).center().toPoint());
        QTest::mousePress(rig.window().windowHandle(), Qt::LeftButton, {}, point);
        ask(rig, Qt::Key_G);
        rig.wait(500ms);
        VERIFY_CONTAINS(rig.texts(), "Playing the solution");
        QTest::mouseRelease(rig.window().windowHandle(), Qt::LeftButton, {}, point);
        QVERIFY(!rig.texts().contains("Playing the solution"));
        rig.wait(10s);
        QVERIFY(!gameIn(rig).isSolved());
    }

    static void helpOutlivesUndoRestartAndReopening() {
        WindowRig rig;
        playFirstLevel(rig);
        rig.press(Qt::Key_H);
        rig.press(Right);
        rig.press(Qt::Key_U);
        rig.press(Qt::Key_U);
        rig.press(Qt::Key_R);
        rig.reopen();
        playFirstLevel(rig);
        pressAll(rig, bundledLevels().first().solution);
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Solved with help");
        QVERIFY(rig.find<QWidget>("Stars: 0 of 3"));

        rig.click("Play again");
        pressAll(rig, bundledLevels().first().solution);
        rig.waitForResult();
        QVERIFY2(rig.find<QWidget>("Stars: 3 of 3"), "a new game is the player's own");
    }

    static void theSolversMovesStayHelpWhenPastedOrBookmarked() {
        WindowRig rig;
        playBoard(rig, twoCrates);
        ask(rig, Qt::Key_G);
        rig.wait(1s);
        rig.press(Qt::Key_C, Qt::ControlModifier);
        rig.press(Qt::Key_B, Qt::ControlModifier);
        rig.press(Qt::Key_Return);
        letTheSolverWin(rig);
        rig.click("Play again");
        QVERIFY(!gameIn(rig).isAssisted());
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(gameIn(rig).moves() > 0 && gameIn(rig).isAssisted());
        letTheSolverWin(rig);
        rig.click("Play again");
        rig.click("Solutions");
        rig.press(Qt::Key_Down);
        rig.click("Open on the board");
        QVERIFY(gameIn(rig).moves() > 0 && gameIn(rig).isAssisted());
    }

    static void everyEventSoundsAndIsDescribed() {
        WindowRig rig;
        playBoard(rig, "#######\n#@ $ .#\n# $.  #\n#######\n");
        const View& view = rig.get<View>();
        std::vector<Sound> sounds;
        connect(&view, &View::sounded, [&](Cue cue) { sounds.push_back(cue.sound); });
        const auto check = [&](Qt::Key key, Sound sound, const char* words) {
            sounds.clear();
            rig.press(key);
            QVERIFY2(sounds == std::vector{sound}, words);
            VERIFY_CONTAINS(view.accessibleDescription(), words);
        };
        check(Qt::Key_Up, Sound::Blocked, "The way up is blocked.");
        check(
            Qt::Key_Right, Sound::Step,
            "Walked right. At column 3, row 2. Up: wall. Right: crate. Down: crate. Left: floor.");
        check(Qt::Key_Down, Sound::Blocked, "The crate cannot go down.");
        check(Qt::Key_Right, Sound::Bump, "Pushed a crate right.");
        check(Qt::Key_Right, Sound::Goal, "onto a goal: 1 of 2 in place.");
        check(Qt::Key_Down, Sound::Step, "Left: goal.");
        check(Qt::Key_Left, Sound::Step, "Left: crate.");
        check(Qt::Key_Left, Sound::Warning, "A crate is stuck");
        check(Qt::Key_U, Sound::Undo, "Back at move 5.");
        check(Qt::Key_R, Sound::Undo, "Back at the start.");
        rig.press(Qt::Key_I);
        VERIFY_CONTAINS(view.accessibleDescription(),
                        "Loose crates: column 4, row 2; column 3, row 3. Free goals: column 6");
        sounds.clear();
        ask(rig, Qt::Key_H);
        QVERIFY(sounds == std::vector{Sound::Hint});
        VERIFY_CONTAINS(view.accessibleDescription(), "Push the crate at column ");
    }

    static void reducedMotionLeavesOutBumpsAndSparks() {
        for (const bool isReduced : {false, true}) {
            WindowRig rig;
            rig.preferences().setReducesMotion(isReduced);
            playBoard(rig, "#######\n#@$.  #\n# $ . #\n#######\n");
            View& view = rig.get<View>();
            // What changes in a square between a moment after the key and the rest that follows.
            const auto stirs = [&](Direction way, Duration moment, Cell square) {
                const QRect area = view.rectOf(square).toRect();
                rig.press(way);
                rig.wait(moment);
                const QImage early = view.grab(area).toImage();
                rig.wait(1s);
                return early != view.grab(area).toImage();
            };
            QCOMPARE(stirs(Left, 60ms, {1, 1}), !isReduced);
            QCOMPARE(stirs(Right, 200ms, {4, 1}), !isReduced);
        }
    }

    static void keysCanBeReboundInPlay() {
        WindowRig rig;
        playFirstLevel(rig);
        KeyMap& keys = rig.preferences().keys();
        keys.setKeys("sokoban/hint", {Qt::Key_J});
        keys.setKeys("sokoban/undo", {Qt::Key_K});
        QVERIFY(rig.get<View>().hint().keys.at(2).caps == QStringList{"K"});
        rig.press(Qt::Key_H);
        QVERIFY(!showsRoute(rig));
        rig.press(Qt::Key_J);
        QVERIFY(showsRoute(rig));
        rig.press(Right);
        rig.press(Qt::Key_U);
        QCOMPARE(gameIn(rig).moves(), 1);
        rig.press(Qt::Key_K);
        QCOMPARE(gameIn(rig).moves(), 0);
    }
};

QTEST_MAIN(SokobanAdviceTest)
#include "sokoban_advice_test.moc"
