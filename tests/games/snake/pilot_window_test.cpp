#include "games/catalogue.h"
#include "games/snake/ui/view.h"
#include "tests/support/players.h"

#include <QCheckBox>
#include <QSlider>

using namespace quartet;
using namespace quartet::testing;

namespace {

void open(WindowRig& rig, const std::string& mode, const std::string& board) {
    Category category = rulesOf("snake").categoryNamed(mode).value_or(Category{});
    category.board = board;
    rig.play(Setup{category});
}

void goFlatOut(WindowRig& rig) {
    for (int press = 0; press < snake::Pilot::topSpeed; ++press) {
        rig.press(Qt::Key_Plus);
    }
}

void runWhilePlaying(WindowRig& rig) {
    for (int second = 0; second < 60 && rig.phase() == Phase::Playing; ++second) {
        rig.wait(1s);
    }
}

} // namespace

class PilotWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void itFliesOnAfterContinueAndTheGameStaysMarked() {
        WindowRig rig;
        open(rig, "walls", "10x10");
        rig.press(Qt::Key_T);
        for (const bool isFlying : {true, false}) {
            rig.wait(1s);
            if (!isFlying) {
                rig.press(Qt::Key_T);
                rig.wait(200ms);
            }
            rig.reopen();
            rig.press(Qt::Key_Return);
            QCOMPARE(rig.button("Autopilot").isChecked(), isFlying);
            VERIFY_CONTAINS(rig.texts(), "sets no record");
            if (isFlying) {
                rig.wait(20s, 100ms);
                QCOMPARE(rig.phase(), Phase::Playing);
            }
        }
    }

    static void theAutopilotFillsTheBoardAndStaysOutOfTheRecords() {
        WindowRig rig;
        open(rig, "walls", "7x7");
        rig.click("Autopilot");
        QVERIFY(rig.button("Autopilot").isChecked());
        VERIFY_CONTAINS(rig.texts(), "Safe: it will fill the board");
        goFlatOut(rig);
        runWhilePlaying(rig);
        VERIFY_CONTAINS(rig.texts(), "Best\n0\n");
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "The board is full!");
        VERIFY_CONTAINS(rig.texts(), "A game with help sets no record.");
        QVERIFY(!rig.texts().contains("New record"));

        const Score score = Results(rig.store()).all().at(0);
        QVERIFY(score.result.assisted);
        QCOMPARE(score.result.score, 46);
        QVERIFY(verify(Results(rig.store()).replayOf(score.id).value_or(Replay{})));
        QVERIFY(Results(rig.store()).ownBests(rulesOf("snake")).isEmpty());
        QVERIFY(Results(rig.store()).top(rulesOf("snake"), score.category, 10).isEmpty());
        rig.click("Watch replay");
        VERIFY_CONTAINS(rig.texts(), "With autopilot");
    }

    static void topSpeedIsAThousandStepsASecondAndTheSliderSetsIt() {
        WindowRig rig;
        open(rig, "walls", "20x20");
        rig.press(Qt::Key_T);
        rig.wait(1s);
        QCOMPARE(rig.steps(), 6);
        auto& slider = rig.get<QSlider>();
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.width() - 2, slider.height() / 2});
        rig.wait(1s);
        QCOMPARE(rig.steps(), 1006);
    }

    static void aSteeringKeyTakesTheSnakeBackAndTheMarkStays() {
        WindowRig rig;
        open(rig, "wrap", "20x20");
        rig.press(Qt::Key_T);
        const Direction turn = clockwise(rig.get<snake::View>().game().heading());
        rig.press(turn);
        VERIFY_CONTAINS(rig.texts(), "You are steering");
        rig.wait(1s);
        QCOMPARE(rig.get<snake::View>().game().heading(), turn);

        rig.reopen();
        rig.click("Continue");
        QVERIFY(rig.replay().result().assisted);
    }

    static void takingBackFromHighSpeedCountsDownToNormalSpeed() {
        WindowRig rig;
        open(rig, "wrap", "20x20");
        rig.press(Qt::Key_T);
        goFlatOut(rig);
        rig.wait(50ms);
        const int steps = rig.steps();
        rig.press(Qt::Key_T);
        QCOMPARE(rig.phase(), Phase::Countdown);
        rig.wait(PlayController::countdownLength + 200ms);
        QCOMPARE(rig.steps(), steps + 1);
    }

    static void fromAPersonsPositionItSaysWhenItIsSafeAndThenWins() {
        WindowRig rig;
        open(rig, "walls", "10x10");
        makeProgress(rig);
        rig.press(Qt::Key_T);
        rig.wait(20s);
        VERIFY_CONTAINS(rig.texts(), "Safe: it will fill the board");
        goFlatOut(rig);
        runWhilePlaying(rig);
        QCOMPARE(rig.replay().result().outcome, Outcome::Won);
    }

    static void scoutPromisesNothingAndNeverCirclesForEver() {
        WindowRig rig;
        open(rig, "walls", "9x9");
        rig.press(Qt::Key_T);
        rig.click("Scout");
        rig.wait(1s);
        VERIFY_CONTAINS(rig.texts(), "Doing its best");
        goFlatOut(rig);
        runWhilePlaying(rig);
        QVERIFY(rig.phase() == Phase::Over || rig.texts().contains("It got stuck"));
    }

    static void theRouteCanBeHidden() {
        WindowRig rig;
        open(rig, "walls", "20x20");
        rig.press(Qt::Key_T);
        const QImage withRoute = rig.get<GameView>().grab().toImage();
        rig.press(Qt::Key_V);
        QVERIFY(!rig.get<QCheckBox>().isChecked());
        QVERIFY(rig.get<GameView>().grab().toImage() != withRoute);
        rig.click("Route");
        QCOMPARE(rig.get<GameView>().grab().toImage(), withRoute);
    }

    static void feastGoesWithEitherEdgeAndHasALegendAndItsOwnRecords() {
        WindowRig rig;
        rig.press(Qt::Key_Return);
        rig.click("Feast");
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(), "Mushroom\nShrinks you");
        makeProgress(rig);
        playToEnd(rig);
        QCOMPARE(Results(rig.store()).ownBests(rulesOf("snake")).at(0).category.option("feast"),
                 switchedOn);

        rig.reopen();
        rig.press(Qt::Key_Return);
        QVERIFY(rig.button("Feast").isChecked());
        rig.click("Wrap");
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(), "Feast · Wrap · Medium");
    }

    static void theAutopilotPlaysFeastAndIceSlowsTheClock() {
        WindowRig rig;
        open(rig, "walls-feast", "12x12");
        rig.press(Qt::Key_T);
        const auto& view = rig.get<snake::View>();
        while (!view.game().isSlowed() && rig.phase() == Phase::Playing) {
            rig.wait(200ms, 100ms);
        }
        QVERIFY(view.pace().step == 300ms);
        QVERIFY(view.game().result().score > 1);
    }

    static void theBoardHoldsStillWhenTheAutopilotTakesOver() {
        for (const Options& options : {Options{}, Options{{"feast", switchedOn}}}) {
            WindowRig rig;
            rig.play("snake", [&](Category& category) { category.options = options; });
            rig.press(Qt::Key_Right);
            const QRect before = rig.get<GameView>().geometry();
            QVERIFY(!rig.find<QSlider>());
            rig.press(Qt::Key_T);
            QVERIFY(rig.find<QSlider>());
            QCOMPARE(rig.get<GameView>().geometry(), before);
        }
    }
};

QTEST_MAIN(PilotWindowTest)
#include "pilot_window_test.moc"
