#include "app/desktop/home/game_card.h"
#include "app/desktop/play/score_dialog.h"
#include "app/desktop/play/setup_dialog.h"
#include "games/catalogue.h"
#include "tests/support/players.h"

#include <QMenu>
#include <QMenuBar>

using namespace quartet;
using namespace quartet::testing;

namespace {

std::string currentGame() {
    QFETCH_GLOBAL(const std::string, game);
    return game;
}

GameCard* cardIn(WindowRig& rig) {
    return rig.window().findChild<GameCard*>(QString::fromStdString(currentGame()));
}

bool isMatch() {
    return rulesOf(currentGame()).genre == Genre::Match;
}

/// Two people play a match, since a bot answers in its own time.
void open(WindowRig& rig, const std::string& mode = {}) {
    Setup setup{rig.module(currentGame()).defaultCategory()};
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

bool isClocked(WindowRig& rig) {
    return rig.get<GameView>().pace().driver == Pace::Driver::Time;
}

/// Whether the game can still be continued, or else stands in the records.
bool isKept(WindowRig& rig, const Replay& record) {
    const auto saved = rig.store().savedGame(rulesOf(currentGame()), record.setup.category);
    const int steps = record.inputs.steps();
    return (saved && saved->inputs.digest(steps) == record.inputs.digest(steps)) ||
           std::ranges::any_of(rig.store().allScores(), [&](const Score& score) {
               return rig.store().replayOf(score.id) == record;
           });
}

} // namespace

class LifeCycleTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() { addRowForEachGame(); }

    static void playsFromHomeToAScoreAndAgain() {
        WindowRig rig;
        rig.click("Play", cardIn(rig));
        QVERIFY(rig.find<SetupDialog>());
        rig.press(Qt::Key_Return);
        makeProgress(rig);
        playToEnd(rig);
        const Replay played = rig.controller().record();
        QVERIFY(played.standing.isOver() && played.standing.score > 0);
        QVERIFY2(!rig.find<ScoreDialog>(), "the ending is shown first");

        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), isMatch() ? "Rating" : "New record!");
        QVERIFY(isMatch() || rig.texts().contains(QString("\n%1\n").arg(played.standing.score)));
        QCOMPARE(rig.store().allScores().size(), 1);
        QVERIFY(rig.store().replayOf(rig.store().allScores().at(0).id) == played);
        QVERIFY(verify(played));

        rig.click(isMatch() ? "Rematch" : "Play again");
        QCOMPARE(rig.phase(), Phase::Ready);
        QVERIFY(rig.controller().record().setup.category == played.setup.category);
    }

    static void nothingRunsUntilThePlayerActs() {
        WindowRig rig;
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
        WindowRig rig;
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
        WindowRig rig;
        rig.play(currentGame());
        QVERIFY(rig.get<GameView>().hasFocus());
        QVERIFY(!rig.get<GameView>().inputMethodQuery(Qt::ImEnabled).toBool());
    }

    static void keysAndTheButtonPauseAndResume() {
        WindowRig rig;
        begin(rig);
        const QList<std::function<void()>> ways{
            [&] { rig.press(Qt::Key_P); }, [&] { rig.press(Qt::Key_Escape); },
            [&] { rig.click(rig.phase() == Phase::Paused ? "Resume" : "Pause"); }};
        for (const auto& toggle : ways) {
            toggle();
            QCOMPARE(rig.phase(), Phase::Paused);
            QCOMPARE(rig.runningTimers(), 0);
            const Replay paused = rig.controller().record();
            rig.press(Direction::Up);
            rig.wait(5s);
            toggle();
            QCOMPARE(rig.phase(), isClocked(rig) ? Phase::Countdown : Phase::Playing);
            rig.wait(PlayController::countdownLength);
            QCOMPARE(rig.phase(), Phase::Playing);
            QVERIFY(rig.controller().record() == paused);
        }
    }

    static void anotherWindowPauses() {
        WindowRig rig;
        begin(rig);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(rig.phase(), Phase::Paused);
    }

    static void aMenuPauses() {
        WindowRig rig;
        begin(rig);
        const QMenuBar* bar = rig.window().menuBar();
        QTest::mousePress(rig.window().menuBar(), Qt::LeftButton, {},
                          bar->actionGeometry(bar->actions().at(0)).center());
        QVERIFY(rig.find<QMenu>());
        QCOMPARE(rig.phase(), Phase::Paused);
        rig.get<QMenu>().close();
    }

    static void pausingAndResumingInAnyOrderLeavesOneTimerAtNormalSpeed() {
        WindowRig rig;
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
        WindowRig rig;
        begin(rig);
        rig.wait(10s, 10s);
        QVERIFY((rig.steps() - 1) * rig.get<GameView>().pace().step <= StepClock::longestFrame);
    }

    static void everyFrameRateGivesTheSameGame() {
        QList<Replay> games;
        for (const int rate : {30, 60, 144}) {
            WindowRig rig;
            begin(rig);
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}) {
                rig.hold(key);
                rig.wait(700ms, Duration(1s) / rate);
                rig.release(key);
            }
            games << rig.controller().record();
        }
        QVERIFY(isMatch() || games[0].inputs.steps() > 4);
        QVERIFY(games[0] == games[1] && games[0] == games[2]);
    }

    static void resizingChangesNothingInTheGame() {
        WindowRig rig;
        begin(rig);
        const Replay before = rig.controller().record();
        for (const QSize size : {QSize(2000, 600), QSize(800, 1300)}) {
            rig.window().resize(size);
            rig.settle();
            QCOMPARE(rig.phase(), Phase::Playing);
            QVERIFY(rig.controller().record() == before);
        }
    }

    static void continueResumesExactlyWhereTheWindowClosed() {
        WindowRig rig;
        beginAndScore(rig);
        const Replay before = rig.controller().record();
        rig.reopen();
        rig.click("Continue", cardIn(rig));
        QCOMPARE(rig.phase(), isClocked(rig) ? Phase::Countdown : Phase::Playing);
        QVERIFY(rig.controller().record() == before);

        rig.wait(PlayController::countdownLength);
        playToEnd(rig);
        QVERIFY(verify(rig.controller().record()));
        rig.reopen();
        QVERIFY(rig.button("Play", cardIn(rig)).isEnabled());
    }

    static void aRunningGameIsSavedEverySecond() {
        WindowRig rig;
        begin(rig);
        rig.wait(2500ms);
        const Replay saved = rig.store().latestSavedGame(rulesOf(currentGame())).value_or(Replay{});
        QVERIFY(verify(saved));
        QVERIFY((rig.steps() - saved.inputs.steps()) * rig.get<GameView>().pace().step <= 1s);
    }

    static void slowFramesDoNotDelaySaving() {
        WindowRig rig;
        begin(rig);
        rig.wait(2s, 500ms);
        const Replay before = rig.controller().record();
        rig.wait(1s, 500ms);
        QVERIFY(isKept(rig, before));
    }

    static void loggingOutSavesEveryStep() {
        WindowRig rig;
        begin(rig);
        rig.wait(500ms);
        rig.window().saveEverything();
        Store later(rig.store().folder());
        QVERIFY(later.latestSavedGame(rulesOf(currentGame())) == rig.controller().record());
        QCOMPARE(rig.phase(), Phase::Paused);
    }

    static void goingHomeKeepsThePosition() {
        WindowRig rig;
        beginAndScore(rig);
        const Replay before = rig.controller().record();
        rig.click("Home");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.controller().record() == before);
    }

    static void restartingKeepsTheScoreOrTheMoves() {
        if (isMatch()) {
            QSKIP("an unfinished match has no score to keep");
        }
        WindowRig rig;
        beginAndScore(rig);
        const Replay before = rig.controller().record();
        rig.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(rig.controller().record().standing.score, 0);
        rig.wait(PlayController::afterglowLength);
        QVERIFY(isKept(rig, before));
        rig.press(Direction::Up);
        QVERIFY(rig.store().allScores().size() <= 1);
    }

    static void aNewGameKeepsTheScoreOrThePositionOfTheOld() {
        if (isMatch()) {
            QSKIP("an unfinished match has no score to keep");
        }
        WindowRig rig;
        beginAndScore(rig);
        const Replay before = rig.controller().record();
        rig.press(Qt::Key_N, Qt::ControlModifier);
        rig.click("Hard");
        rig.click("Start");
        QVERIFY(isKept(rig, before));
        rig.press(Direction::Up);
        rig.wait(1s);
        QVERIFY(isKept(rig, before));
    }

    static void theScoreDialogSurvivesHammeredKeys() {
        WindowRig rig;
        beginAndScore(rig);
        playToEnd(rig);
        const auto hammer = [&] {
            for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_P, Qt::Key_Escape}) {
                rig.press(key);
            }
        };
        for (int round = 0; round < 200 && rig.find<ScoreDialog>() == nullptr; ++round) {
            hammer();
            rig.wait(10ms);
        }
        rig.wait(ScoreDialog::inputGuard - 10ms);
        hammer();
        rig.wait(10ms);
        rig.repeat(Qt::Key_Return);
        QVERIFY(rig.find<ScoreDialog>());
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.phase(), Phase::Ready);
    }

    static void aDialogOpenedDuringTheEndingOnlyDelaysTheScore() {
        WindowRig rig;
        beginAndScore(rig);
        playToEnd(rig);
        rig.press(Qt::Key_N, Qt::ControlModifier);
        rig.waitForResult();
        QVERIFY(!rig.find<ScoreDialog>());
        rig.click("Cancel");
        QVERIFY(rig.find<ScoreDialog>());
        rig.wait(2s);
        QCOMPARE(rig.runningTimers(), 0);
        rig.press(Qt::Key_Escape);
        QVERIFY(cardIn(rig)->hasFocus());
    }

    static void aSavedGameThatDoesNotReplayGivesWayToANewOne() {
        WindowRig rig;
        Replay broken = playRandomly(currentGame(), 1, 4);
        ++broken.checksum;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("could not be resumed"));
        rig.play(broken);
        VERIFY_CONTAINS(rig.texts(), "could not be resumed");
        QCOMPARE(rig.phase(), Phase::Ready);
    }
};

QTEST_MAIN(LifeCycleTest)
#include "life_cycle_test.moc"
