#include "app/desktop/play/race.h"
#include "app/desktop/records/replay_page.h"
#include "common/storage/replay_format.h"
#include "common/storage/results.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/rules/rules.h"
#include "tests/support/players.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::testing;

namespace {

void start(WindowRig& rig) {
    QFETCH_GLOBAL(const QString, game);
    QFETCH_GLOBAL(const QString, mode);
    rig.window().setUpdatesEnabled(false); // Painting every frame would take most of the time.
    rig.play(game.toStdString(), [&](Category& category) { category.mode = mode.toStdString(); });
}

/// Only a level that is won has a best game. Any other is given up after its first point.
Replay setRecord(WindowRig& rig) {
    start(rig);
    if (const Setup setup = rig.replay().setup; setup.category.mode == snake::campaignMode) {
        Session session(snake::rules(), setup);
        session.seat(0, std::make_shared<snake::LevelPlayer>(170ms, 1));
        session.run();
        Results(rig.store()).add(session.rules(), session.replay());
        return session.replay();
    }
    makeProgress(rig);
    rig.wait(400ms);
    Replay replay = rig.replay();
    rig.controller().abandon();
    return replay;
}

/// A level is won, and any other game is lost.
Replay finishedGame(WindowRig& rig) {
    Replay replay = setRecord(rig);
    if (replay.result().isOver()) {
        return replay;
    }
    if (replay.setup.category.mode == snake::wrapMode) {
        replay.setup.category.mode = snake::wallsMode;
    }
    rig.play(replay.setup);
    rig.press(Qt::Key_Space);
    playToEnd(rig);
    return rig.replay();
}

void openAsFile(WindowRig& rig, const Replay& replay) {
    const QTemporaryDir folder;
    writeReplayFile(folder.filePath("friend.quartet-replay"), replay);
    rig.window().open(folder.filePath("friend.quartet-replay"));
    rig.settle();
}

/// In a friend's name, and on a seed that no new game here would have.
Replay friendsGame() {
    WindowRig rig;
    start(rig);
    Setup setup = rig.replay().setup;
    setup.seed = WindowRig::seed + 1;
    rig.window().playOn(rig.module(setup.category.game), setup, {Track()});
    rig.settle();
    rig.press(Qt::Key_Space);
    rig.wait(2s);
    makeProgress(rig);
    Replay replay = rig.replay();
    replay.setup.participants = {{Participant::Kind::Profile, "Zoë", 1}};
    return replay;
}

/// Without steering, which scores nothing for a while.
void idle(WindowRig& rig, int steps) {
    rig.window().setUpdatesEnabled(false);
    if (rig.phase() == Phase::Ready) {
        rig.press(Qt::Key_Space);
    }
    while (rig.steps() < steps && rig.phase() != Phase::Over) {
        rig.wait(20ms, 20ms);
    }
}

} // namespace

class GhostsTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        QTest::newRow("snake") << "snake" << "wrap";
        QTest::newRow("campaign") << "snake" << "campaign";
        QTest::newRow("classic") << "fish" << "classic";
        QTest::newRow("journey") << "fish" << "journey";
    }

    static void theBestGameIsRacedFromTheMenuAndTouchesNothing() {
        WindowRig rig;
        const Replay best = setRecord(rig);
        rig.play(best.setup);
        rig.triggerMenuEntry("Race your best");
        QCOMPARE(rig.replay().setup, best.setup);
        QCOMPARE(rig.phase(), Phase::Ready);
        VERIFY_CONTAINS(rig.texts(), "Even");
        makeProgress(rig);
        QVERIFY(verify(rig.replay()));
    }

    static void aFriendsFileIsRacedOnItsSeedInOnesOwnName() {
        const Replay friends = friendsGame();
        WindowRig rig;
        openAsFile(rig, friends);
        rig.click("Race it");
        QCOMPARE(rig.replay().setup.seed, friends.setup.seed);
        QVERIFY(rig.replay().setup.participants.empty());
        idle(rig, friends.steps());
        const int gap = friends.result().score - rig.replay().result().score;
        VERIFY_CONTAINS(rig.texts(), gap > 0 ? QString("Ghost leads\n+%1").arg(gap) : "Even");
    }

    static void theGhostShowsInThePicture() {
        const Replay friends = friendsGame();
        const auto pictureOf = [&](const Replay& ghost) {
            WindowRig rig;
            rig.window().race(ghost);
            rig.settle();
            idle(rig, friends.steps() - 1);
            rig.window().setUpdatesEnabled(true);
            return rig.get<GameView>().grab().toImage();
        };
        Session still(rulesOf(friends.setup.category.game), friends.setup);
        QVERIFY(pictureOf(friends) != pictureOf(still.replay()));
    }

    static void theResultSaysWhoWonAndOffersTheNextRace() {
        WindowRig rig;
        const Replay ghost = finishedGame(rig);
        rig.window().race(ghost);
        rig.settle();
        rig.controller().rewrite(ghost.tracks);
        rig.waitForResult();
        rig.wait(1s);
        VERIFY_CONTAINS(rig.texts(), "A dead heat with the ghost.");
        rig.click("Race again");
        QCOMPARE(rig.replay().setup, ghost.setup);
        VERIFY_CONTAINS(rig.texts(), "Even");

        const Race race(rulesOf(ghost.setup.category.game), ghost);
        const Result other = ghost.result();
        const Result more{other.outcome, other.score + 3, other.effort + 9};
        const Result sooner{other.outcome, other.score, other.effort - 1};
        QCOMPARE(race.comparison(more), "You beat the ghost by 3.");
        QCOMPARE(race.comparison({Outcome::Lost, other.score - 2}), "The ghost got 2 more.");
        QCOMPARE(race.isWonBy(sooner), other.outcome == Outcome::Won);
    }

    static void aRaceKeepsItsGhostThroughRestartsAndSaves() {
        const Replay friends = friendsGame();
        WindowRig rig;
        openAsFile(rig, friends);
        rig.click("Race it");
        rig.click("Restart");
        QCOMPARE(rig.replay().setup.seed, friends.setup.seed);
        idle(rig, 2);
        rig.reopen();
        rig.click("Continue");
        QCOMPARE(rig.replay().setup.seed, friends.setup.seed);
        VERIFY_CONTAINS(rig.texts(), "Even");

        rig.controller().abandon();
        start(rig);
        idle(rig, 2);
        rig.reopen();
        rig.click("Continue");
        QVERIFY(!rig.texts().contains("Even"));
    }
};

QTEST_MAIN(GhostsTest)
#include "ghosts_test.moc"
