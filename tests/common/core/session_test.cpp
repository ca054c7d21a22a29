#include "tests/games/trio/rules.h"
#include "tests/support/random_play.h"

using namespace quartet;
using namespace quartet::testing;

namespace {

/// Acts once for each time that it is allowed to.
class SlowPlayer final : public Player {
public:
    void allow() { isReady_ = true; }
    int timesAsked() const { return timesAsked_; }

    bool isReady() const override { return isReady_; }
    std::optional<Action> act(const Simulation& /*game*/) override {
        isReady_ = false;
        ++timesAsked_;
        return "d";
    }

private:
    bool isReady_ = false;
    int timesAsked_ = 0;
};

Session newSession() {
    return {trio::rules(), sampleSetup(trio::rules(), 1)};
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    static void nobodyActsUntilEverySeatIsTakenAndReady() {
        Session session = newSession();
        const std::array players{std::make_shared<SlowPlayer>(), std::make_shared<SlowPlayer>()};
        session.seat(0, players[0]);
        session.seat(1, players[1]);
        players[0]->allow();
        QVERIFY(!session.step());
        session.seat(2, std::make_shared<RecordedPlayer>(Track::fromText("lr")));
        QVERIFY(!session.step());
        QCOMPARE(players[0]->timesAsked(), 0);

        players[1]->allow();
        session.run();
        QCOMPARE(session.steps(), 1);
        QCOMPARE(session.replay().tracks.at(2).toText(), "l");
    }

    static void aSecondSessionFollowsAReplayAsAGhost() {
        const Replay replay = playRandomly(trio::rules(), 1, 1000);
        Session ghost = newSession();
        for (const int steps : {20, 5, trio::Game::lastStep}) {
            ghost.watch(replay);
            while (ghost.steps() < steps) {
                QVERIFY(ghost.step());
            }
            QVERIFY(ghost.replay() == playRandomly(trio::rules(), 1, steps));
        }
        QVERIFY(ghost.isOver() && !ghost.step());
    }

    static void thePlayersCarryOnFromARestoredGame() {
        Session session = newSession();
        for (int seat = 0; seat < session.seats(); ++seat) {
            session.seat(seat, std::make_shared<RecordedPlayer>(Track::fromText("uu")));
        }
        QVERIFY(session.restore(playRandomly(trio::rules(), 1, 10)));
        session.run();
        QCOMPARE(session.steps(), 12);
        QVERIFY(verify(trio::rules(), session.replay()));
    }

    static void tracksOfDifferentLengthsDoNotVerify() {
        Replay replay = playRandomly(trio::rules(), 1, 10);
        replay.tracks.back().append("u");
        QVERIFY(!verify(trio::rules(), replay));
    }

    static void actionsAfterTheEndDoNotVerify() {
        Replay replay = playRandomly(trio::rules(), 1, 1000);
        for (Track& track : replay.tracks) {
            track.append("u");
        }
        QVERIFY(!verify(trio::rules(), replay));
    }
};

QTEST_APPLESS_MAIN(SessionTest)
#include "session_test.moc"
