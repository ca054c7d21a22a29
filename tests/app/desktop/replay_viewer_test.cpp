#include "app/desktop/play/score_dialog.h"
#include "app/desktop/records/replay_page.h"
#include "common/storage/replay_format.h"
#include "tests/support/contract.h"
#include "tests/support/files.h"
#include "tests/support/players.h"

#include <QSlider>

using namespace quartet;
using namespace quartet::testing;

namespace {

/// The first of the random games that lasts at least a dozen steps, up to `steps`.
Replay sample(int steps = 400) {
    std::uint64_t seed = 0;
    while (playRandomly(currentRules(), seed, 12).result().isOver()) {
        ++seed;
    }
    return playRandomly(currentRules(), seed, steps);
}

void open(WindowRig& rig, const QByteArray& bytes) {
    const QString path = rig.store().folder().path + "/a.quartet-replay";
    writeFile(path, bytes);
    rig.window().open(path);
    rig.settle();
}

int position(WindowRig& rig) {
    return rig.get<ReplayPage>().controller().position();
}

std::uint64_t state(WindowRig& rig) {
    return rig.get<GameView>().session().simulation().checksum();
}

} // namespace

class ReplayViewerTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() { addRowForEachGame(); }

    static void itPlaysAtTheGamesSpeedOrAnotherAndThenRests() {
        ContractRig rig;
        open(rig, writeReplay(sample()));
        const Duration step = rig.get<GameView>().pace().step;
        rig.wait(3 * step);
        QCOMPARE(position(rig), 3);
        rig.click("Faster");
        rig.wait(2 * step);
        QCOMPARE(position(rig), 7);
        for (int press = 0; press < 20; ++press) {
            rig.press(Qt::Key_Plus);
        }
        rig.wait(3s);
        QCOMPARE(state(rig), sample().checksum);
        QCOMPARE(rig.runningTimers(), 0);
        rig.click("Play");
        QCOMPARE(position(rig), 0);
    }

    static void itPausesStepsAndSeeksBothWays() {
        ContractRig rig;
        open(rig, writeReplay(sample()));
        rig.press(Qt::Key_Space);
        rig.wait(2s);
        QCOMPARE(position(rig), 0);
        QCOMPARE(rig.runningTimers(), 0);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left}) {
            rig.press(key);
        }
        QCOMPARE(state(rig), sample(2).checksum);
        rig.press(Qt::Key_End);
        QCOMPARE(state(rig), sample().checksum);
        auto& bar = rig.get<QSlider>();
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.rect().center());
        QVERIFY(std::abs(position(rig) - bar.maximum() / 2) <= 2);
        QCOMPARE(state(rig), sample(position(rig)).checksum);
    }

    static void theGamesOwnKeysDoNothingAndNothingIsStored() {
        ContractRig rig;
        open(rig, writeReplay(sample()));
        rig.wait(50ms);
        const std::uint64_t before = state(rig);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_D, Qt::Key_U, Qt::Key_T, Qt::Key_R}) {
            rig.press(key);
        }
        QCOMPARE(state(rig), before);
        rig.press(Qt::Key_End);
        rig.click("Back");
        VERIFY_CONTAINS(rig.texts(), "What shall we play?");
        QVERIFY(Results(rig.store()).all().isEmpty());
    }

    static void theResultLeadsToAReplayThatExportsAndOpensAgain() {
        ContractRig rig;
        rig.play(currentGame());
        makeProgress(rig);
        playToEnd(rig);
        const Replay played = rig.replay();
        rig.waitForResult();
        rig.click("Watch replay");
        rig.click("Export");
        const QString path = rig.store().folder().path + "/我的 game";
        rig.chooseFile(path);
        QVERIFY(readReplay(contentsOf(path + ".quartet-replay")) == played);
        rig.click("Back");
        QVERIFY(rig.find<ScoreDialog>());

        rig.click("Home");
        rig.press(Qt::Key_O, Qt::ControlModifier);
        rig.chooseFile(path + ".quartet-replay");
        QVERIFY(rig.get<ReplayPage>().controller().replay() == played);
    }

    static void aReplayOpenedDuringAGameLeavesItPaused() {
        ContractRig rig;
        rig.play(currentGame());
        makeProgress(rig);
        const Replay before = rig.replay();
        open(rig, writeReplay(sample()));
        rig.wait(2s);
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.replay() == before);
        QVERIFY(rig.get<GameView>().hasFocus());
    }

    static void aBadFileIsExplained() {
        ContractRig rig;
        open(rig, "<b>hello");
        VERIFY_CONTAINS(rig.texts(), "a.quartet-replay: not a Quartet replay");
        rig.click("Got it");
        Replay boast = sample();
        ++boast.results.back().score;
        open(rig, writeReplay(boast));
        VERIFY_CONTAINS(rig.texts(), "do not lead to the recorded result");
        QVERIFY(!rig.find<ReplayPage>());
    }
};

QTEST_MAIN(ReplayViewerTest)
#include "replay_viewer_test.moc"
