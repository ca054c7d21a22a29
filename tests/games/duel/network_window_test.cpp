#include "app/desktop/home/game_card.h"
#include "common/storage/results.h"
#include "games/duel/rules/rules.h"
#include "games/duel/ui/view.h"
#include "tests/support/network.h"
#include "tests/support/random_play.h"
#include "tests/support/window_rig.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

/// The window's time passes while it waits.
bool comesAbout(WindowRig& rig, const std::function<bool()>& holds) {
    return eventually([&] {
        rig.wait(20ms, 20ms);
        return holds();
    });
}

bool says(WindowRig& rig, const QString& text) {
    return comesAbout(rig, [&] { return rig.texts().contains(text); });
}

void open(WindowRig& rig, const QString& mode, const QString& page) {
    rig.click("Play", rig.window().findChild<GameCard*>("duel"));
    for (const QString& button : {mode, QString("Open"), page}) {
        rig.click(button);
    }
}

quint16 portOnShow(WindowRig& rig) {
    const QString address = QRegularExpression("address: (\\S+)").match(rig.texts()).captured(1);
    return net::Address::fromText(address).value_or(net::Address{}).port;
}

/// The window hosts as blue, and has admitted a guest.
struct HostedMatch {
    HostedMatch(WindowRig& rig, quint16 port)
        : guest(rules(), {}, {.name = "<b>Bo</b>"}, loopback(port)), bo(guest, rules()) {
        QVERIFY(says(rig, "Somebody asks to join"));
        QCOMPARE(rig.get<QListWidget>().item(0)->text(), "<b>Bo</b>, at 127.0.0.1");
        rig.click("Admit");
        QVERIFY(comesAbout(rig, [&] { return bo.steps() == 0 && rig.find<View>() != nullptr; }));
    }

    net::Guest guest;
    ScriptedEnd bo;
};

net::Host::Plan planFor(const char* mode) {
    return [mode](int number) {
        Setup setup = matchSetup(RuleSet::Classic, 1, {});
        setup.category.mode = mode;
        setup.layout = layoutOf({});
        return net::Start{.setup = setup, .hostSeat = (number - 1) % 2};
    };
}

void admit(WindowRig& rig, net::Host& host) {
    QVERIFY(comesAbout(rig, [&] { return !host.applicants().isEmpty(); }));
    host.admit(host.applicants().first().id);
    QVERIFY(comesAbout(rig, [&] { return rig.find<View>() != nullptr; }));
}

bool isListening(quint16 port) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    return socket.waitForConnected();
}

} // namespace

class NetworkWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { qputenv("QUARTET_NETWORK", "loopback"); }

    static void aHostIsToldOfAGuestWhoNeedsOtherRules() {
        WindowRig rig;
        open(rig, "Turn by turn", "Host…");
        const net::Guest guest(rules(), {}, {.name = "Rob", .board = "arena"},
                               loopback(portOnShow(rig)));
        QVERIFY(says(rig, "Somebody asks to join"));
        VERIFY_CONTAINS(rig.get<QListWidget>().item(0)->text(),
                        "only a game with the rules “arena”");
    }

    static void aHostPlaysToTheRematchAndStoresBothMatches() {
        WindowRig rig;
        open(rig, "Turn by turn", "Host…");
        const quint16 port = portOnShow(rig);
        HostedMatch match(rig, port);
        match.bo.play("d");
        QVERIFY(says(rig, "Ready"));
        QCOMPARE(rig.steps(), 0);
        rig.press(Direction::Up);
        match.bo.play("r");
        rig.press(Direction::Up);
        QVERIFY(says(rig, "Guest wins"));
        VERIFY_CONTAINS(rig.texts(), "<b>Bo</b> ran into a wall.");
        match.guest.askForRematch();
        QVERIFY(says(rig, "<b>Bo</b> would like a rematch."));
        rig.click("Rematch");
        QVERIFY(comesAbout(rig, [&] { return match.bo.steps() == 0 && rig.steps() == 0; }));

        match.bo.play("u");
        rig.press(Direction::Down);
        QVERIFY(comesAbout(rig, [&] { return rig.steps() == 1; }));
        rig.click("Home");
        QVERIFY(eventually([&] { return match.guest.end() == net::Link::End::Left; }));
        QVERIFY(!isListening(port));
        const QList<Score> stored = Results(rig.store()).all();
        QCOMPARE(stored.size(), 2);
        QCOMPARE(stored[1].result.outcome, Outcome::Unfinished);
        QVERIFY(verify(rules(), Results(rig.store()).replayOf(stored[0].id).value_or(Replay{})));
        QVERIFY(!rig.window().findChild<GameCard*>("duel")->accessibleDescription().contains(
            "Continue"));
    }

    static void leavingTheHostsPageStopsListening() {
        WindowRig rig;
        open(rig, "Turn by turn", "Host…");
        const quint16 port = portOnShow(rig);
        QVERIFY(isListening(port));
        rig.press(Qt::Key_Escape);
        QVERIFY(!isListening(port));
    }

    static void aGuestPicksTheGameFromTheListAndNoKeyTurnsTheOtherSnake() {
        WindowRig rig;
        open(rig, "Turn by turn", "Join…");
        const QString name = net::randomToken().left(8); // Another test may be hosting too.
        net::Host host(rules(), {}, name, planFor(turnsMode), loopback());
        ScriptedEnd ann(host, rules());
        auto& list = rig.get<QListWidget>();
        QVERIFY(eventually([&] { return list.findItems(name, Qt::MatchStartsWith).size() == 1; }));
        list.setCurrentItem(list.findItems(name, Qt::MatchStartsWith).first());
        rig.press(Qt::Key_Return);
        admit(rig, host);

        ann.play("uuu");
        for (const Qt::Key key :
             {Qt::Key_S, Qt::Key_Left, Qt::Key_I, Qt::Key_H, Qt::Key_U, Qt::Key_Space, Qt::Key_A}) {
            rig.press(key);
        }
        QVERIFY(comesAbout(rig, [&] { return rig.steps() == 3; }));
        QCOMPARE(rig.replay().tracks[0].toText(), "uuu");
        QCOMPARE(rig.replay().tracks[1].toText(), "dll");
        QCOMPARE(ann.replay().checksum, rig.replay().checksum);
    }

    static void aTypedAddressIsCheckedAndARefusalIsExplained() {
        WindowRig rig;
        open(rig, "Turn by turn", "Join…");
        net::Host host(rules(), {}, "Ann", planFor(turnsMode), loopback());
        auto& address = rig.get<QLineEdit>();
        address.setFocus();
        WindowRig::type("no such");
        rig.press(Qt::Key_Return);
        VERIFY_CONTAINS(rig.texts(), "That is no address.");
        address.setText(loopback(host.port()).toText());
        rig.click("Join");
        QVERIFY(eventually([&] { return !host.applicants().isEmpty(); }));
        host.turnAway(host.applicants().first().id);
        QVERIFY(says(rig, "The host has turned you away."));
    }

    static void inRealTimeAPauseHoldsBothAndAQuickUTurnIsKept() {
        WindowRig rig;
        open(rig, "Turn by turn", "Join…");
        auto host = std::make_unique<net::Host>(rules(), Participant(), "Ann",
                                                planFor(realTimeMode), loopback());
        std::optional<ScriptedEnd> ann(std::in_place, *host, rules());
        rig.get<QLineEdit>().setText(loopback(host->port()).toText());
        rig.click("Join");
        admit(rig, *host);
        ann->play("u");
        rig.press(Qt::Key_Space);
        QVERIFY(comesAbout(rig, [&] { return rig.steps() == 1; }));
        rig.press(Direction::Left);
        QVERIFY(comesAbout(rig, [&] { return host->others().chosen == 2; }));
        rig.press(Direction::Up); // While the turn before it is still on its way.
        ann->play("uu");
        QVERIFY(comesAbout(rig, [&] { return rig.steps() == 3; }));
        QCOMPARE(rig.replay().tracks[1].toText(), "dlu");

        host->setAway(true);
        QVERIFY(says(rig, "Waiting for Ann to be ready"));
        host->setAway(false);
        QVERIFY(eventually([&] { return rig.phase() == Phase::Countdown; }));
        rig.press(Qt::Key_P);
        QVERIFY(eventually([&] { return host->others().isAway; }));

        ann.reset();
        host.reset();
        QVERIFY(says(rig, "Not finished"));
        VERIFY_CONTAINS(rig.texts(), "Ann has left.");
        QCOMPARE(Results(rig.store()).all().size(), 1);
        rig.wait(1s);
        rig.click("Review");
        QVERIFY(says(rig, "Before turn 4"));
    }
};

QTEST_MAIN(NetworkWindowTest)
#include "network_window_test.moc"
