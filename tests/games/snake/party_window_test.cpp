#include "app/desktop/shell/gamepads.h"
#include "common/storage/matches.h"
#include "games/snake/rules/rules.h"
#include "games/snake/ui/party/party_view.h"
#include "games/snake/ui/view.h"
#include "tests/support/random_play.h"
#include "tests/support/window_rig.h"

#include <QSignalSpy>

using namespace quartet;
using namespace quartet::snake;
using namespace quartet::testing;

namespace {

using media::PadButton;
using Pads = std::vector<media::PadState>;

class FakePads : public media::PadReader {
public:
    explicit FakePads(const Pads& pads) : pads_(pads) {}

    bool open() override { return true; }
    Pads read() override { return pads_; }

private:
    const Pads& pads_;
};

/// It starts in the lobby.
class PartyRig : public WindowRig {
public:
    PartyRig() : gamepads_(std::make_unique<FakePads>(pads_), window(), preferences().keys()) {
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            press(key);
        }
    }

    const PartyGame& game() { return get<PartyView>().game(); }

    void plugIn(int id) {
        pads_.push_back({.id = id});
        wait(1ms);
    }
    void unplug(int id) {
        std::erase_if(pads_, [id](const media::PadState& pad) { return pad.id == id; });
        wait(1ms);
    }
    void tap(int id, PadButton button) {
        for (const bool isDown : {true, false}) {
            std::ranges::find(pads_, id, &media::PadState::id)
                ->buttons[static_cast<std::size_t>(button)] = isDown;
            wait(1ms);
        }
    }

    /// The seats whose snakes turn right when `steer` is given that direction for each in turn.
    QList<int> seatsSteeredBy(const std::function<void(Direction)>& steer) {
        QList<int> seats;
        for (int seat = 0; seat < game().field().snakeCount(); ++seat) {
            const Snake& snake = game().field().snake(seat);
            const Direction came = snake.body.front().heading;
            const Direction way = snake.facing == came ? clockwise(came) : came;
            steer(way);
            for (const int steps = this->steps(); this->steps() == steps;) {
                wait(50ms, 50ms);
            }
            if (snake.facing == way) {
                seats << seat;
            }
        }
        return seats;
    }

    QList<int> seatsOfPad(int id) {
        return seatsSteeredBy([=, this](Direction way) { tap(id, static_cast<PadButton>(way)); });
    }

private:
    Pads pads_;
    Gamepads gamepads_;
};

} // namespace

class PartyWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void eachSetOfKeysSteersTheSeatThatItJoined_data() {
        QTest::addColumn<QList<Qt::Key>>("keys");
        QTest::addColumn<int>("seat");
        using namespace Qt;
        QTest::newRow("IJKL") << QList{Key_I, Key_L, Key_K, Key_J} << 0;
        QTest::newRow("arrows") << QList{Key_Up, Key_Right, Key_Down, Key_Left} << 1;
        QTest::newRow("TFGH") << QList{Key_T, Key_H, Key_G, Key_F} << 2;
        QTest::newRow("WASD") << QList{Key_W, Key_D, Key_S, Key_A} << 3;
    }

    static void eachSetOfKeysSteersTheSeatThatItJoined() {
        QFETCH(const QList<Qt::Key>, keys);
        QFETCH(const int, seat);
        PartyRig rig;
        for (const Qt::Key key : {Qt::Key_J, Qt::Key_K, Qt::Key_Left, Qt::Key_Left, Qt::Key_T,
                                  Qt::Key_D, Qt::Key_Return}) {
            rig.press(key);
        }
        QCOMPARE(rig.replay().setup.category.option(controlsOption), "keys3,keys2,keys4,keys1");
        rig.press(Qt::Key_Space);
        QCOMPARE(
            rig.seatsSteeredBy([&](Direction way) { rig.press(keys.at(static_cast<int>(way))); }),
            QList{seat});
    }

    static void enterAloneSeatsOnePersonAgainstBots() {
        PartyRig rig;
        rig.press(Qt::Key_Return);
        rig.choose("Blue", "Hard bot");
        rig.choose("Yellow", "Nobody");
        rig.click("Start");
        QVERIFY(rig.replay().setup.participants ==
                std::vector({Participant(), botOf(Difficulty::Hard), botOf(Difficulty::Medium)}));
        rig.press(Qt::Key_W); // Alone, any keys will do.
        QCOMPARE(rig.phase(), Phase::Playing);
    }

    static void theFurtherSetsSteerOnlyAtAParty() {
        WindowRig rig;
        rig.play("snake");
        rig.press(Qt::Key_I);
        QCOMPARE(rig.phase(), Phase::Ready);
        rig.press(Qt::Key_T);
        QVERIFY(rig.get<View>().game().result().assisted);
    }

    static void padsAndKeysMixAndAnUnpluggedPadKeepsItsSeat() {
        PartyRig rig;
        for (const int id : {10, 11, 12}) {
            rig.plugIn(id);
        }
        rig.tap(12, PadButton::South);
        rig.press(Qt::Key_W);
        rig.tap(11, PadButton::Left);
        rig.tap(12, PadButton::South);
        QCOMPARE(rig.replay().setup.category.option(controlsOption), "pad3,keys1,pad2,-");
        rig.unplug(10);
        rig.tap(11, PadButton::Start);
        QCOMPARE(rig.seatsOfPad(11), QList{2});

        rig.unplug(12);
        QCOMPARE(rig.phase(), Phase::Paused);
        rig.plugIn(13); // Which gets the number that the idle pad had.
        rig.tap(13, PadButton::Start);
        QCOMPARE(rig.seatsOfPad(13), QList{0});
        QCOMPARE(rig.seatsOfPad(11), QList{2});
    }

    static void aMatchIsSavedAnnouncedAndRecorded() {
        QTemporaryDir folder;
        WindowRig rig(folder.path());
        rig.play("snake", [](Category& category) {
            category.mode = partyMode;
            category.options[targetOption] = "25";
        });
        rig.window().setUpdatesEnabled(false); // Painting every frame would take most of the time.
        rig.press(Qt::Key_Space);
        while (!rig.get<PartyView>().game().areOnlyBotsLeft()) {
            rig.wait(100ms, 100ms);
        }
        QVERIFY(rig.get<PartyView>().pace().step == 50ms);
        const Replay before = rig.replay();
        rig.reopen();
        rig.click("Continue");
        QVERIFY(rig.replay() == before);

        const QSignalSpy spoken(&rig.get<PartyView>(), &GameView::described);
        rig.window().setUpdatesEnabled(false);
        while (rig.phase() != Phase::Over) {
            rig.wait(100ms, 100ms);
        }
        rig.window().setUpdatesEnabled(true);
        rig.waitForResult();
        rig.wait(1s);
        QStringList said;
        for (const QVariantList& call : spoken) {
            said << call.first().toString();
        }
        VERIFY_CONTAINS(said.join('\n'), "Round 1 goes to");
        VERIFY_CONTAINS(said.join('\n'), "Green is out");
        VERIFY_CONTAINS(rig.texts(), " bot wins!");
        QCOMPARE(Matches(rig.store(), "snake").find(rig.replay()).value_or(Match{}).entries.size(),
                 4);
        rig.click("Rematch");
        QCOMPARE(rig.get<PartyView>().game().target(), 25);
        QCOMPARE(rig.runningTimers(), 0);
    }
};

QTEST_MAIN(PartyWindowTest)
#include "party_window_test.moc"
