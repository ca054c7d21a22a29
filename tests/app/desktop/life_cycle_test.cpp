#include "app/desktop/home/game_card.h"
#include "app/desktop/play/save_question.h"
#include "app/desktop/play/score_dialog.h"
#include "app/desktop/play/setup_dialog.h"
#include "games/duel/rules/rules.h"
#include "tests/support/contract.h"
#include "tests/support/players.h"

#include <QMenu>
#include <QMenuBar>
#include <QTableView>

using namespace quartet;
using namespace quartet::testing;

namespace {

GameCard* cardIn(WindowRig& rig) {
    return rig.window().findChild<GameCard*>(QString::fromStdString(currentGame()));
}

bool isMatch() {
    return !currentRules().modes.front().hasBestScores();
}

/// Two people play a match, since a bot answers in its own time.
void open(WindowRig& rig, const std::string& mode = {}) {
    Setup setup{rig.module(currentGame()).rules().defaultCategory()};
    setup.category.mode = mode.empty() ? setup.category.mode : mode;
    setup.participants.resize(isMatch() ? 2 : 0);
    rig.play(setup);
}

void makeFirstMove(WindowRig& rig) {
    isMatch() ? makeProgress(rig) : rig.press(Direction::Right);
}

/// Snake wraps, so that it can run for as long as a test needs.
void begin(WindowRig& rig) {
    open(rig, currentGame() == "snake" ? "wrap" : "");
    makeFirstMove(rig);
}

void beginAndScore(WindowRig& rig) {
    open(rig);
    makeProgress(rig);
}

void steerInACircle(WindowRig& rig, Duration frame) {
    begin(rig);
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}) {
        rig.hold(key);
        rig.wait(700ms, frame);
        rig.release(key);
    }
}

/// On an empty map, both go straight on and then turn.
void playMatchInRealTime(WindowRig& rig, Duration frame) {
    Setup setup = duel::matchSetup(duel::RuleSet::Classic, 1, {});
    setup.category.mode = duel::realTimeMode;
    setup.layout = duel::layoutOf({});
    rig.play(Session(duel::rules(), setup).replay());
    rig.wait(PlayController::countdownLength);
    rig.wait(1050ms, frame);
    rig.press(Qt::Key_D);
    rig.press(Qt::Key_Left);
    rig.wait(1200ms, frame);
    QCOMPARE(rig.replay().tracks.at(0).toText(), "uuu4r");
}

bool isClocked(WindowRig& rig) {
    return rig.get<GameView>().pace().driver == Pace::Driver::Time;
}

bool continues(const Replay& later, const Replay& earlier) {
    Session session(currentRules(), later.setup);
    session.watch(later);
    while (session.steps() < earlier.steps() && session.step()) {
    }
    return session.replay() == earlier;
}

/// Whether the game can still be continued, or else stands in the records.
bool isKept(WindowRig& rig, const Replay& replay) {
    const auto saved = Saves(rig.store(), currentRules()).find(replay.setup.category);
    return (saved && continues(*saved, replay)) ||
           std::ranges::any_of(Results(rig.store()).all(), [&](const Score& score) {
               return Results(rig.store()).replayOf(score.id) == replay;
           });
}

} // namespace

class LifeCycleTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() { addRowForEachGame(); }

    static void playsFromHomeToAScoreAndAgain() {
        ContractRig rig;
        rig.click("Play", cardIn(rig));
        QVERIFY(rig.find<SetupDialog>());
        rig.press(Qt::Key_Return);
        makeProgress(rig);
        playToEnd(rig);
        const Replay played = rig.replay();
        QVERIFY(played.result().isOver() && played.result().score > 0);
        QVERIFY2(!rig.find<ScoreDialog>(), "the ending is shown first");

        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), isMatch() ? "Ladder · Pip" : "Your first");
        QVERIFY(isMatch() || rig.texts().contains(QString("\n%1\n").arg(played.result().score)));
        QCOMPARE(Results(rig.store()).all().size(), 1);
        QVERIFY(Results(rig.store()).replayOf(Results(rig.store()).all().at(0).id) == played);
        QVERIFY(verify(currentRules(), played));

        rig.click(isMatch() ? "Rematch" : "Play again");
        QCOMPARE(rig.phase(), Phase::Ready);
        QVERIFY(rig.replay().setup.category == played.setup.category);
    }

    static void nothingRunsUntilThePlayerActs() {
        ContractRig rig;
        open(rig);
        rig.repeat(Qt::Key_Right);
        rig.repeat(Qt::Key_Return);
        rig.wait(5s);
        QCOMPARE(rig.phase(), Phase::Ready);
        QCOMPARE(rig.runningTimers(), 0);
        makeFirstMove(rig);
        QCOMPARE(rig.steps(), 1);
    }

    static void theHintIsClearOfThePieces() {
        ContractRig rig;
        for (const QSize size : {QSize(800, 600), QSize(1100, 760), QSize(1920, 1080)}) {
            rig.window().resize(size);
            rig.play(currentGame());
            const auto& view = rig.get<GameView>();
            const QRectF card =
                overlays::clearSpot(overlays::hintSize(view.hint()), view.rect(), view.pieces());
            QVERIFY(QRectF(view.rect()).contains(card));
            QVERIFY(std::ranges::none_of(
                view.pieces(), [&](const QRectF& piece) { return piece.intersects(card); }));
        }
    }

    static void inputMethodsCannotSwallowTheKeys() {
        ContractRig rig;
        rig.play(currentGame());
        QVERIFY(rig.get<GameView>().hasFocus());
        QVERIFY(!rig.get<GameView>().inputMethodQuery(Qt::ImEnabled).toBool());
    }

    static void keysAndTheButtonPauseAndResume() {
        ContractRig rig;
        begin(rig);
        const QList<std::function<void()>> ways{
            [&] { rig.press(Qt::Key_P); }, [&] { rig.press(Qt::Key_Escape); },
            [&] { rig.click(rig.phase() == Phase::Paused ? "Resume" : "Pause"); }};
        for (const auto& toggle : ways) {
            toggle();
            QCOMPARE(rig.phase(), Phase::Paused);
            QCOMPARE(rig.runningTimers(), 0);
            const Replay paused = rig.replay();
            rig.press(Direction::Up);
            rig.wait(5s);
            toggle();
            QCOMPARE(rig.phase(), isClocked(rig) ? Phase::Countdown : Phase::Playing);
            rig.wait(PlayController::countdownLength);
            QCOMPARE(rig.phase(), Phase::Playing);
            QVERIFY(rig.replay() == paused);
        }
    }

    static void anotherWindowPauses() {
        ContractRig rig;
        begin(rig);
        QDialog other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(rig.phase(), Phase::Paused);
    }

    static void aMenuPauses() {
        ContractRig rig;
        begin(rig);
        const QMenuBar* bar = rig.window().menuBar();
        QTest::mousePress(rig.window().menuBar(), Qt::LeftButton, {},
                          bar->actionGeometry(bar->actions().at(0)).center());
        QVERIFY(rig.find<QMenu>());
        QCOMPARE(rig.phase(), Phase::Paused);
        rig.get<QMenu>().close();
    }

    static void pausingAndResumingInAnyOrderLeavesOneTimerAtNormalSpeed() {
        ContractRig rig;
        begin(rig);
        for (int round = 0; round < 5; ++round) {
            rig.press(Qt::Key_P);
            rig.press(Qt::Key_Space);
            rig.press(Qt::Key_Space);
            rig.wait(300ms);
        }
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(rig.phase(), Phase::Paused);
        rig.click("Cancel");
        rig.press(Qt::Key_Space);
        rig.wait(PlayController::countdownLength);
        QCOMPARE(rig.phase(), Phase::Playing);
        QCOMPARE(rig.steps(), 1);

        rig.wait(2s);
        QCOMPARE(rig.runningTimers(), isClocked(rig) ? 1 : 0);
        QCOMPARE(rig.steps(), isClocked(rig) ? 1 + 2s / rig.get<GameView>().pace().step : 1);
    }

    static void aStallCausesNoBurstOfSteps() {
        ContractRig rig;
        begin(rig);
        rig.wait(10s, 10s);
        QVERIFY((rig.steps() - 1) * rig.get<GameView>().pace().step <= StepClock::longestFrame);
    }

    static void everyFrameRateGivesTheSameGame() {
        QList<Replay> games;
        for (const int rate : {30, 60, 144}) {
            ContractRig rig;
            if (isMatch()) {
                playMatchInRealTime(rig, Duration(1s) / rate);
            } else {
                steerInACircle(rig, Duration(1s) / rate);
            }
            games << rig.replay();
        }
        QVERIFY(games[0].steps() > 4);
        QVERIFY(games[0] == games[1] && games[0] == games[2]);
    }

    static void resizingChangesNothingInTheGame() {
        ContractRig rig;
        begin(rig);
        const Replay before = rig.replay();
        for (const QSize size : {QSize(2000, 600), QSize(800, 1300)}) {
            rig.window().resize(size);
            rig.settle();
            QCOMPARE(rig.phase(), Phase::Playing);
            QVERIFY(rig.replay() == before);
        }
    }

    static void continueResumesExactlyWhereTheWindowClosed() {
        ContractRig rig;
        beginAndScore(rig);
        const Replay before = rig.replay();
        rig.reopen();
        rig.click("Continue", cardIn(rig));
        QCOMPARE(rig.phase(), isClocked(rig) ? Phase::Countdown : Phase::Playing);
        QVERIFY(rig.replay() == before);

        rig.wait(PlayController::countdownLength);
        playToEnd(rig);
        QVERIFY(verify(currentRules(), rig.replay()));
        rig.reopen();
        QVERIFY(rig.button("Play", cardIn(rig)).isEnabled());
    }

    static void aRunningGameIsSavedEverySecond() {
        ContractRig rig;
        begin(rig);
        rig.wait(2500ms);
        const Replay saved = Saves(rig.store(), currentRules()).latest().value_or(Replay{});
        QVERIFY(verify(currentRules(), saved));
        QVERIFY((rig.steps() - saved.steps()) * rig.get<GameView>().pace().step <= 1s);
    }

    static void slowFramesDoNotDelaySaving() {
        ContractRig rig;
        begin(rig);
        rig.wait(2s, 500ms);
        const Replay before = rig.replay();
        rig.wait(1s, 500ms);
        QVERIFY(isKept(rig, before));
    }

    static void loggingOutSavesEveryStep() {
        ContractRig rig;
        begin(rig);
        rig.wait(500ms);
        rig.window().saveEverything();
        Store later(rig.store().folder(), suiteSchema());
        QVERIFY(Saves(later, currentRules()).latest() == rig.replay());
        QCOMPARE(rig.phase(), Phase::Paused);
    }

    static void goingHomeKeepsThePosition() {
        ContractRig rig;
        beginAndScore(rig);
        const Replay before = rig.replay();
        rig.click("Home");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.replay() == before);
    }

    static void restartingKeepsTheScoreOrTheMoves() {
        ContractRig rig;
        beginAndScore(rig);
        const Replay before = rig.replay();
        rig.press(Qt::Key_R, Qt::ControlModifier);
        if (!currentRules().modes.front().hasLevels()) { // Where it cannot be undone, it asks.
            rig.press(Qt::Key_Return);
            QVERIFY(rig.replay() == before);
            rig.press(Qt::Key_R, Qt::ControlModifier);
            rig.click("Restart");
        }
        QCOMPARE(rig.replay().result().score, 0);
        rig.wait(PlayController::afterglowLength);
        QCOMPARE(isKept(rig, before), !isMatch()); // An unfinished match has no score.
        rig.press(Direction::Up);
        QVERIFY(Results(rig.store()).all().size() <= 1);
    }

    static void aNewGameKeepsTheScoreOrThePositionOfTheOld() {
        ContractRig rig;
        beginAndScore(rig);
        const Replay before = rig.replay();
        rig.press(Qt::Key_N, Qt::ControlModifier);
        rig.click(isMatch() ? "Real time" : "Hard");
        rig.click("Start");
        if (rig.find<SaveQuestion>() != nullptr) {
            rig.click("New game");
        }
        QVERIFY(isKept(rig, before));
        rig.press(Direction::Up);
        rig.wait(1s);
        QVERIFY(isKept(rig, before));
    }

    static void choosingTheModeAgainNeverReplacesProgressUnasked() {
        ContractRig rig;
        beginAndScore(rig);
        const Replay before = rig.replay();
        rig.reopen();
        open(rig);
        if (!currentRules().modes.front().hasLevels()) {
            VERIFY_CONTAINS(rig.texts(), "You have a saved game");
            rig.press(Qt::Key_Escape);
            open(rig);
            rig.press(Qt::Key_Return);
        }
        QVERIFY(rig.replay() == before);
    }

    static void anotherModeLeavesTheSavedGameAlone() {
        ContractRig rig;
        beginAndScore(rig);
        const Replay before = rig.replay();
        open(rig, currentRules().modes.back().id);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Down}) {
            rig.press(key);
        }
        rig.wait(2500ms);
        rig.reopen();
        QVERIFY(Saves(rig.store(), currentRules()).find(before.setup.category) == before);
    }

    static void aSecondWindowsGameIsNeverOverwrittenUnseen_data() {
        QTest::addColumn<bool>("keepsOwn");
        QTest::newRow("continuing the other") << false;
        QTest::newRow("keeping one's own") << true;
    }

    static void aSecondWindowsGameIsNeverOverwrittenUnseen() {
        QFETCH(const bool, keepsOwn);
        ContractRig rig;
        open(rig);
        Store elsewhere(rig.store().folder(), suiteSchema());
        Session other(currentRules(), rig.replay().setup);
        TestSaves(elsewhere, currentRules()).save(other.replay());
        QVERIFY(elsewhere.flush());

        makeFirstMove(rig);
        rig.wait(1s);
        QTRY_VERIFY(rig.find<SaveQuestion>());
        const Replay own = rig.replay();
        QVERIFY(Saves(elsewhere, currentRules()).latest() == other.replay());
        rig.click(keepsOwn ? "Keep this one" : "Continue that one");
        const Replay kept = keepsOwn ? own : other.replay();
        QVERIFY(rig.replay() == kept);
        QVERIFY(Saves(rig.store(), currentRules()).latest() == kept);
    }

    static void aFinishedGameStandsOnTheLeaderboard() {
        ContractRig rig;
        rig.play(currentGame());
        makeProgress(rig);
        playToEnd(rig);
        const int score = rig.replay().result().score;
        rig.waitForResult();
        rig.click("Home");
        rig.click("Leaderboard");
        const QTableView& table = rig.get<QTableView>();
        if (isMatch()) {
            QCOMPARE(cellsIn(table, 1).at(3), "Easy bot");
            QVERIFY(cellsIn(table, 3).at(3).contains('1'));
        } else {
            QCOMPARE(cellsIn(table, 1).first(2), QStringList({"Guest", ""}));
            QCOMPARE(cellsIn(table, 2).first(), QString::number(score));
        }
    }

    static void onlyAFreshPressAfterAPauseClosesTheResult() {
        ContractRig rig;
        beginAndScore(rig);
        playToEnd(rig);
        for (int tap = 0; tap < 30; ++tap) {
            for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_P, Qt::Key_Escape}) {
                rig.press(key);
            }
            rig.wait(ScoreDialog::inputGuard / 2, 100ms);
        }
        QVERIFY(rig.find<ScoreDialog>());
        rig.wait(ScoreDialog::inputGuard);
        rig.repeat(Qt::Key_Return);
        QVERIFY(rig.find<ScoreDialog>());
        rig.wait(ScoreDialog::inputGuard);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.phase(), Phase::Ready);
    }

    static void theResultIsPartOfTheWindowAndLeavesTheBoardInView() {
        ContractRig rig;
        beginAndScore(rig);
        playToEnd(rig);
        rig.waitForResult();
        const auto& result = rig.get<ScoreDialog>();
        QVERIFY(!result.isWindow());
        QVERIFY(!result.geometry().intersects(rig.get<GameView>().geometry()));
        QVERIFY(rig.get<GameView>().width() > result.width());
    }

    static void theWindowsKeysWorkOnAResult() {
        ContractRig rig;
        const auto finish = [&rig] {
            beginAndScore(rig);
            playToEnd(rig);
            rig.waitForResult();
        };
        finish();
        rig.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(rig.find<SetupDialog>());
        rig.press(Qt::Key_Escape);
        rig.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(rig.phase(), Phase::Ready);
        finish();
        rig.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(cardIn(rig)->hasFocus());
    }

    static void aDialogOpenedDuringTheEndingKeepsTheKeysUntilItCloses() {
        ContractRig rig;
        beginAndScore(rig);
        playToEnd(rig);
        rig.press(Qt::Key_N, Qt::ControlModifier);
        rig.waitForResult();
        rig.press(Qt::Key_Escape);
        QVERIFY(!rig.find<SetupDialog>());
        QVERIFY(rig.find<ScoreDialog>());
        rig.wait(2s);
        QCOMPARE(rig.runningTimers(), 0);
        rig.press(Qt::Key_Escape);
        QVERIFY(cardIn(rig)->hasFocus());
    }

    static void aSavedGameThatDoesNotReplayGivesWayToANewOne() {
        ContractRig rig;
        Replay broken = playRandomly(currentRules(), 1, 4);
        ++broken.checksum;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("could not be resumed"));
        rig.play(broken);
        VERIFY_CONTAINS(rig.texts(), "could not be resumed");
        QCOMPARE(rig.phase(), Phase::Ready);
    }
};

QTEST_MAIN(LifeCycleTest)
#include "life_cycle_test.moc"
