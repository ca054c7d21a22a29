#include "app/desktop/play/score_dialog.h"
#include "app/desktop/records/replay_page.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/campaign/level_map.h"
#include "games/snake/ui/campaign/level_view.h"
#include "games/sokoban/ui/play/view.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"
#include "tests/support/window_rig.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSignalSpy>

using namespace quartet;
using namespace quartet::snake;
using namespace quartet::testing;

namespace {

constexpr const char* lane = "Level: Lane <b>\nGoal: berries\nStars: 9 6\n"
                             "#########\n#.......#\n#..>.*..#\n#.....*.#\n#.......#\n#########\n";

const LevelGame& gameIn(WindowRig& rig) {
    return rig.get<LevelView>().game();
}

void waitSteps(WindowRig& rig, int steps) {
    for (const int last = rig.steps() + steps; rig.steps() < last && rig.phase() != Phase::Over;) {
        rig.wait(50ms, 50ms);
    }
}

/// By the keys.
void winLevel(WindowRig& rig) {
    LevelPlayer player(170ms, 1);
    rig.window().setUpdatesEnabled(false); // Painting every frame would take most of the time.
    while (rig.phase() != Phase::Over) {
        const bool wasReady = rig.phase() == Phase::Ready;
        rig.press(directionOf(player.act(gameIn(rig)).value_or("")));
        waitSteps(rig, wasReady ? 0 : 1);
    }
    rig.window().setUpdatesEnabled(true);
    rig.waitForResult();
    rig.wait(1s);
}

void openLevels(WindowRig& rig, const QByteArray& text, const QString& name = "mine.snake") {
    const QTemporaryDir folder;
    writeFile(folder.filePath(name), text);
    rig.window().open(folder.filePath(name));
    rig.settle();
}

void openMap(WindowRig& rig) {
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
        rig.press(key);
    }
}

} // namespace

class CampaignWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void aWinEarnsStarsAndOpensTheWay() {
        WindowRig rig;
        openMap(rig);
        for (int stone = 0; stone < 3; ++stone) {
            rig.press(Qt::Key_Right);
        }
        VERIFY_CONTAINS(rig.texts(), "Win 1 more level to open it.");
        QCOMPARE(QApplication::focusWidget()->accessibleDescription(), "Locked");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.find<LevelView>() == nullptr);

        rig.press(Qt::Key_Left);
        rig.press(Qt::Key_Return);
        winLevel(rig);
        const int stars = gameIn(rig).stars();
        VERIFY_CONTAINS(rig.texts(), "Level won!");
        rig.click("Next level");
        VERIFY_CONTAINS(rig.texts(), "4. ");

        rig.reopen();
        VERIFY_CONTAINS(rig.texts(), QString("%1 of 120 stars").arg(stars));
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.get<LevelMap>().current(), 3);
        rig.click("Other modes");
        VERIFY_CONTAINS(rig.texts(), "Difficulty");
    }

    static void theMapSaysWhereBumpsAreFree() {
        WindowRig rig;
        openMap(rig);
        for (int stone = 0; stone < 3; ++stone) {
            VERIFY_CONTAINS(rig.texts(), "Bumps cost no hearts here.");
            rig.press(Qt::Key_Right);
        }
        QVERIFY(!rig.texts().contains("Bumps"));
    }

    static void escapeClosesAnOpenListAndOnlyThenThePage() {
        WindowRig rig;
        openMap(rig);
        rig.get<QComboBox>().showPopup();
        QTest::keyClick(rig.get<QComboBox>().view(), Qt::Key_Escape);
        rig.settle();
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        QVERIFY(rig.find<LevelMap>() != nullptr);
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.find<LevelMap>() == nullptr);
    }

    static void aLossStartsAgainByItself() {
        WindowRig rig;
        openLevels(rig, lane);
        const QSignalSpy spoken(&rig.get<LevelView>(), &GameView::described);
        const QSignalSpy heard(&rig.window(), &MainWindow::sounded);
        for (const Direction way : {Direction::Right, Direction::Up, Direction::Left,
                                    Direction::Down, Direction::Right, Direction::Up}) {
            rig.press(way);
            waitSteps(rig, 8);
        }
        QCOMPARE(rig.phase(), Phase::Over);
        QCOMPARE(spoken.first().first().toString(), "Into a wall. 2 hearts left.");
        QCOMPARE(spoken.last().first().toString(), "Into a wall");
        QCOMPARE(heard.last().first().value<Cue>().sound, Sound::Lose);
        rig.wait(PlayController::endingLength + 50ms);
        QCOMPARE(rig.phase(), Phase::Ready);
        QCOMPARE(gameIn(rig).hearts(), 3);
        QVERIFY(rig.find<ScoreDialog>() == nullptr);
        QCOMPARE(rig.runningTimers(), 0);
        QCOMPARE(Results(rig.store()).all().first().result.score, 1);

        winLevel(rig);
        VERIFY_CONTAINS(rig.texts(), "Your first win here.");
        rig.click("Watch replay");
        QVERIFY(rig.find<ReplayPage>() != nullptr);
    }

    static void aLossLeavesThePlayerOnTheMapThatTheyHaveTurnedTo() {
        WindowRig rig;
        openLevels(rig, "Goal: berries\n######\n#*.###\n#..>.#\n######\n######\n");
        rig.press(Direction::Right);
        waitSteps(rig, 2);
        rig.press(Qt::Key_N, Qt::ControlModifier);
        rig.wait(2s);
        QVERIFY(rig.find<LevelMap>() != nullptr);
    }

    static void aStoppedSnakeTakesAnyOpenWay() {
        WindowRig rig;
        openLevels(rig, lane);
        rig.press(Direction::Up);
        rig.press(Direction::Right);
        rig.press(Direction::Up);
        waitSteps(rig, 4);
        QVERIFY(gameIn(rig).player().head() == Cell(4, 1));
        rig.press(Direction::Down); // The reverse of where it faces, but not of how it came.
        waitSteps(rig, 1);
        QVERIFY(gameIn(rig).player().head() == Cell(4, 2));
    }

    static void aPausedLevelIgnoresKeysAndIsContinuedWithoutItsFile() {
        WindowRig rig;
        openLevels(rig, lane);
        rig.press(Direction::Right);
        waitSteps(rig, 1);
        rig.press(Qt::Key_P);
        rig.press(Direction::Up);
        QCOMPARE(rig.runningTimers(), 0);
        const Replay before = rig.replay();
        QVERIFY(QDir(rig.store().folder().path + "/snake-levels").removeRecursively());
        rig.reopen();
        VERIFY_CONTAINS(rig.texts(), "Lane <b> · Medium");
        VERIFY_CONTAINS(rig.texts(), "Time: 0:00");
        rig.click("Continue");
        QVERIFY(rig.replay() == before);
        waitSteps(rig, 1);
        QVERIFY(gameIn(rig).player().head() == Cell(6, 2));
    }

    static void aFileShowsItsBrokenLevelAndStaysUntilRemoved() {
        WindowRig rig;
        openLevels(rig, QByteArray(lane) + QByteArray(lane).replace('*', '?'));
        VERIFY_CONTAINS(rig.texts(), "line 15: '?' means nothing on a board");
        QVERIFY(!rig.button("Play").isEnabled());

        rig.reopen();
        openMap(rig);
        rig.choose("Levels", "mine");
        VERIFY_CONTAINS(rig.texts(), "1. Lane <b>");
        rig.click("Remove");
        rig.click("Remove");
        VERIFY_CONTAINS(rig.texts(), "0 of 120 stars");
    }

    static void aFileWithNothingToPlayNamesTheLine() {
        WindowRig rig;
        openLevels(rig, QByteArray(lane).replace("berries", "pears"));
        VERIFY_CONTAINS(rig.texts(), "line 2: 'pears' is not one of");
    }

    static void eachGameGetsItsOwnTexts() {
        WindowRig rig;
        openLevels(rig, lane, "mine.txt");
        QVERIFY(rig.find<LevelView>() != nullptr);
        openLevels(rig, "#####\n#@$.#\n#####\n", "mine.txt");
        QVERIFY(rig.find<sokoban::View>() != nullptr);
        rig.click("Home");
        QGuiApplication::clipboard()->setText(lane);
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(rig.find<LevelView>() != nullptr);
    }
};

QTEST_MAIN(CampaignWindowTest)
#include "campaign_window_test.moc"
