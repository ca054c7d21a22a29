#include "app/desktop/play/score_dialog.h"
#include "common/ui/input/native_keys.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/view.h"
#include "tests/support/players.h"
#include "tests/support/window_rig.h"

#include <QSpinBox>

using namespace quartet;
using namespace quartet::testing;

namespace {

using enum Direction;

constexpr Duration step = 200ms;

const snake::Game& gameIn(WindowRig& rig) {
    return rig.get<snake::View>().game();
}

/// The letters of the directions that the next steps take.
QString nextSteps(WindowRig& rig, int count) {
    QString letters;
    for (int taken = 0; taken < count; ++taken) {
        rig.wait(step);
        letters += QStringView(u"urdl")[static_cast<int>(gameIn(rig).heading())];
    }
    return letters;
}

void startRight(WindowRig& rig) {
    rig.play("snake");
    rig.press(Right);
}

/// Follows a cycle through every cell of a 6x6 board.
Direction cycleFrom(Cell cell) {
    if (cell.x == 0) {
        return cell.y == 5 ? Right : Down;
    }
    if (cell.y % 2 == 1) {
        return cell.x == 5 ? Up : Right;
    }
    return cell.x == 1 && cell.y > 0 ? Up : Left;
}

} // namespace

class SnakeWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void gentleAndRisingSpeedAreChosenInTheDialogAndHaveTheirOwnRecords() {
        WindowRig rig;
        rig.press(Qt::Key_Return);
        rig.click("Gentle: a bump only stops you");
        rig.click("Speed rises with the score");
        rig.click("Start");
        makeProgress(rig);
        rig.wait(10s, 100ms);
        const snake::Game& game = rig.get<snake::View>().game();
        QVERIFY(game.isStopped());
        QCOMPARE(rig.phase(), Phase::Playing);
        const Category category = rig.replay().setup.category;
        QCOMPARE(rig.module("snake").categoryName(category),
                 "Gentle · Rising speed · Walls · Medium · 20 × 20");
        rig.controller().abandon();
        QCOMPARE(Results(rig.store()).own(snake::rules(), category).size(), 1);
        QVERIFY(Results(rig.store())
                    .own(snake::rules(), {"snake", "walls", category.difficulty, "20x20"})
                    .isEmpty());
    }

    static void mealsRiseWithTheComboAndRocksAndTheCrashAreHeard() {
        WindowRig rig;
        rig.play("snake", [](Category& category) {
            category = {"snake", "walls", Difficulty::Medium, "10x10", {{"feast", switchedOn}}};
        });
        const snake::Game& game = gameIn(rig);
        QList<Cue> cues;
        QList<Cue> expected;
        connect(&rig.get<snake::View>(), &GameView::sounded, [&](Cue cue) { cues << cue; });
        connect(&rig.controller(), &PlayController::stepped, [&] {
            if (const auto& meal = game.meal(); meal && meal->food.kind == snake::FoodKind::Apple) {
                expected << Cue{Sound::Eat, meal->points - 1};
            }
        });
        rig.press(Qt::Key_T);
        rig.wait(20s, 50ms);
        rig.press(Qt::Key_T);
        rig.wait(5s, 50ms);

        QCOMPARE(cues.last().sound, Sound::Crash);
        QCOMPARE(cues.count(Cue{Sound::Bump}),
                 game.feast().value_or(snake::Feast({})).landedRocks());
        QVERIFY(cues.contains(Cue{Sound::Warning}) && cues.contains(Cue{Sound::Eat, 2}));
        QVERIFY(std::ranges::count(cues, Sound::Bonus, &Cue::sound) > 0);
        cues.removeIf([](Cue cue) { return cue.sound != Sound::Eat; });
        QVERIFY(cues == expected);
    }

    static void theFirstDirectionStartsTheGameAndCounts() {
        WindowRig rig;
        rig.play("snake");
        const Cell start = gameIn(rig).body().front().cell;
        rig.press(Up);
        QCOMPARE(rig.phase(), Phase::Playing);
        QVERIFY(gameIn(rig).body().front().cell == start + Up);
    }

    static void eachDifficultyHasItsPace() {
        WindowRig rig;
        for (const Difficulty difficulty : allDifficulties) {
            rig.play("snake",
                     [&](Category& category) { category = {"snake", "wrap", difficulty}; });
            rig.press(Right);
            rig.wait(6s);
            QCOMPARE(rig.steps(), 1 + 6000 / byDifficulty<int>(difficulty, {300, 200, 100}));
        }
    }

    static void twoTurnsWithinOneStepBothHappen() {
        WindowRig rig;
        startRight(rig);
        rig.press(Up);
        rig.press(Left);
        QCOMPARE(nextSteps(rig, 3), "ull");
    }

    static void aReversalIsIgnored() {
        WindowRig rig;
        startRight(rig);
        rig.press(Left);
        QCOMPARE(nextSteps(rig, 2), "rr");
    }

    static void mashingQueuesAtMostThreeTurns() {
        WindowRig rig;
        startRight(rig);
        for (int press = 0; press < 5; ++press) {
            rig.press(Up);
            rig.press(Right);
        }
        QCOMPARE(nextSteps(rig, 5), "uruuu");
    }

    static void autoRepeatAddsNoTurn() {
        WindowRig rig;
        startRight(rig);
        rig.press(Up);
        rig.repeat(Qt::Key_Right);
        QCOMPARE(nextSteps(rig, 2), "uu");
    }

    static void turnsPressedWhilePausedAreDropped() {
        WindowRig rig;
        startRight(rig);
        rig.press(Qt::Key_P);
        rig.press(Up);
        rig.press(Qt::Key_P);
        rig.wait(PlayController::countdownLength);
        QCOMPARE(nextSteps(rig, 2), "rr");
    }

    static void lettersSteerByTheirKeyCodeWhenThereIsNoPosition() {
        WindowRig rig;
        startRight(rig);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_A, Qt::Key_S}) {
            rig.press(key);
        }
        QCOMPARE(nextSteps(rig, 3), "uld");
        rig.press(Qt::Key_D);
        QCOMPARE(nextSteps(rig, 1), "r");
    }

    static void lettersSteerByPositionOnAnyLayout_data() {
        QTest::addColumn<QString>("letters");
        QTest::newRow("AZERTY") << "zqsd";
        QTest::newRow("Russian") << "цфыв";
        QTest::newRow("Caps Lock") << "WASD";
        QTest::newRow("Colemak") << "wars";
    }

    static void lettersSteerByPositionOnAnyLayout() {
        QFETCH(const QString, letters);
        WindowRig rig;
        startRight(rig);
        QString taken;
        for (const Direction direction : {Up, Left, Down, Right}) {
            const QChar letter = letters[taken.size()];
            rig.pressNative(
                letter.toUpper().unicode(),
                nativeKeys::usPositionOf(std::array{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A}.at(
                    static_cast<std::size_t>(direction))),
                letter);
            taken += nextSteps(rig, 1);
        }
        QCOMPARE(taken, "uldr");
        QCOMPARE(rig.get<GameView>().hint().keys.at(1).caps.join(""), letters.toUpper());
    }

    static void aLetterElsewhereOnTheKeyboardDoesNotSteer() {
        WindowRig rig;
        startRight(rig);
        rig.pressNative(Qt::Key_W, 52, "w");
        QCOMPARE(nextSteps(rig, 1), "r");
    }

    static void oneMouseStrokeCanMakeSeveralTurns() {
        WindowRig rig;
        rig.play("snake");
        QWindow* window = rig.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, {400, 400});
        QTest::mouseMove(window, {405, 390});
        QCOMPARE(rig.phase(), Phase::Ready);
        QTest::mouseMove(window, {408, 360});
        QCOMPARE(gameIn(rig).heading(), Up);
        QTest::mouseMove(window, {360, 355});
        QTest::mouseRelease(window, Qt::LeftButton, {}, {360, 355});
        QTest::mouseMove(window, {360, 450});
        QCOMPARE(nextSteps(rig, 2), "ll");
    }

    static void aFingerSwipesToo() {
        WindowRig rig;
        rig.play("snake");
        QWindow* window = rig.window().windowHandle();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTest::touchEvent(window, screen.get()).press(0, {400, 300});
        QTest::touchEvent(window, screen.get()).move(0, {395, 370});
        QTest::touchEvent(window, screen.get()).release(0, {395, 370});
        QCOMPARE(rig.phase(), Phase::Playing);
        QCOMPARE(gameIn(rig).heading(), Down);
    }

    static void theDialogSetsUpAnyBoardAndRemembersIt() {
        WindowRig rig;
        rig.press(Qt::Key_Return);
        for (const char* tile : {"Wrap", "Hard", "More options", "Custom"}) {
            rig.click(tile);
        }
        for (const char* side : {"7", "60"}) {
            rig.press(Qt::Key_Tab);
            QTest::keyClicks(QApplication::focusWidget(), side);
        }
        rig.press(Qt::Key_Return);
        const Category chosen{"snake", "wrap", Difficulty::Hard, "7x60"};
        QVERIFY(rig.replay().setup.category == chosen);

        rig.reopen();
        rig.press(Qt::Key_Return);
        VERIFY_CONTAINS(rig.texts(), "Board: 7 × 60");
        QVERIFY2(!rig.find<QSpinBox>(), "rare options are folded away");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.replay().setup.category == chosen);
    }

    static void aFullBoardIsAWinAndAScore() {
        WindowRig rig;
        rig.play("snake", [](Category& category) { category.board = "6x6"; });
        rig.press(Right);
        for (int steps = 0; steps < 36 * 36 && rig.phase() == Phase::Playing; ++steps) {
            rig.press(cycleFrom(gameIn(rig).body().front().cell));
            rig.wait(step, 100ms);
        }
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "You filled the board!");
        const Result stored = Results(rig.store()).all().at(0).result;
        QCOMPARE(stored.outcome, Outcome::Won);
        QCOMPARE(stored.score, 33);
    }
};

QTEST_MAIN(SnakeWindowTest)
#include "snake_window_test.moc"
