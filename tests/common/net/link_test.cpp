#include "games/duel/rules/rules.h"
#include "games/snake/rules/rules.h"
#include "tests/support/network.h"
#include "tests/support/random_play.h"

#include <QNetworkDatagram>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sched.h>
#endif

using namespace quartet;
using namespace quartet::net;
using namespace quartet::testing;

namespace {

using End = Link::End;

/// On open ground, with the host as blue in odd games.
Start duelPlan(int number) {
    Setup setup = duel::matchSetup(duel::RuleSet::Classic, 1, {});
    setup.layout = duel::layoutOf({});
    return {.setup = setup, .hostSeat = (number - 1) % 2};
}

/// A socket that sends and keeps whatever the test likes.
class RawPeer : public QObject {
public:
    explicit RawPeer(quint16 port, const QString& from = "127.0.0.1") {
        socket_.bind(QHostAddress(from));
        socket_.connectToHost(QHostAddress::LocalHost, port);
        socket_.waitForConnected();
    }

    void send(const QByteArray& bytes) {
        socket_.write(bytes);
        socket_.flush();
    }
    void send(const Message& message) { send(encode(message)); }
    bool isDropped() const { return socket_.state() == QAbstractSocket::UnconnectedState; }

    template <typename Kind>
    QList<Kind> heard() {
        bytes_ += socket_.readAll();
        QList<Kind> all;
        for (const QByteArray& line : bytes_.split('\n')) {
            if (const std::optional<Message> message = decode(line);
                message && std::holds_alternative<Kind>(*message)) {
                all << std::get<Kind>(*message);
            }
        }
        return all;
    }
    template <typename Kind>
    Kind await() {
        return eventually([this] { return !heard<Kind>().isEmpty(); }) ? heard<Kind>().last()
                                                                       : Kind{};
    }

private:
    QTcpSocket socket_;
    QByteArray bytes_;
};

/// Carries bytes between a guest and its host, until it is cut.
class Cable : public QTcpServer {
public:
    explicit Cable(quint16 hostPort) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, hostPort] {
            QTcpSocket* near = nextPendingConnection();
            auto* far = new QTcpSocket(near);
            far->connectToHost(QHostAddress::LocalHost, hostPort);
            connect(near, &QTcpSocket::readyRead, far,
                    [=, this] { far->write(isDead ? near->readAll().left(0) : near->readAll()); });
            connect(far, &QTcpSocket::readyRead, near, [=, this] {
                near->write(isDead ? far->readAll().left(0) : alter(far->readAll()));
            });
        });
    }

    void cut() {
        // Unread bytes would make this a reset, of which Wine may tell only at the next write.
        for (QTcpSocket* socket : findChildren<QTcpSocket*>()) {
            socket->waitForReadyRead(0);
        }
        qDeleteAll(findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly));
    }

    /// It swallows everything.
    bool isDead = false;
    /// What happens to the host's bytes on their way.
    std::function<QByteArray(QByteArray)> alter = std::identity();
};

struct HostRig {
    HostRig() { tick(host); }

    Hello hello(const QString& name = "Bo") const { return {host.edition(), name}; }
    void admitFirst() {
        QVERIFY(eventually([this] { return !host.applicants().isEmpty(); }));
        host.admit(host.applicants().first().id);
    }

    Host host{duel::rules(), {}, "Ann", duelPlan, loopback()};
    ScriptedEnd ann{host, duel::rules()};
};

/// A match that is under way.
struct MatchRig : HostRig {
    MatchRig() {
        tick(guest);
        admitFirst();
        QVERIFY(eventually([this] { return bo.steps() == 0; }));
    }

    bool reaches(int steps) const {
        return eventually([=, this] { return ann.steps() == steps && bo.steps() == steps; });
    }

    Cable cable{host.port()};
    Guest guest{duel::rules(), {}, {.name = "Bo"}, loopback(cable.serverPort())};
    ScriptedEnd bo{guest, duel::rules()};
};

QString endOf(Guest& guest) {
    return eventually([&] { return guest.end().has_value(); }) ? guest.endText() : "";
}

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { qputenv("QUARTET_NETWORK", "loopback"); }

    static void bothEndsPlayTheSameMatchAndARematchInOtherSeats() {
        MatchRig rig;
        rig.ann.play("uuur");
        rig.bo.play("dddr");
        QVERIFY(rig.reaches(4));
        QVERIFY(rig.ann.replay().tracks == rig.bo.replay().tracks);
        QCOMPARE(rig.bo.replay().result().outcome, Outcome::Won);
        QVERIFY(verify(duel::rules(), rig.bo.replay()));
        QCOMPARE(rig.guest.othersName(), "Ann");
        QCOMPARE(rig.host.othersName(), "Bo");

        rig.guest.askForRematch();
        QVERIFY(eventually([&] { return rig.host.others().wantsRematch; }));
        QCOMPARE(rig.host.game().number, 1);
        rig.host.askForRematch();
        QVERIFY(rig.reaches(0));
        QCOMPARE(rig.guest.game().seat, 0);
    }

    static void aModeWithMoreSeatsWaitsForEveryGuest() {
        const auto plan = [](int /*number*/) {
            return Start{
                .setup = {.category = {"snake", "party", {}, "lawn"}, .participants = {{}, {}, {}}},
                .hostSeat = 1};
        };
        Host host(snake::rules(), {}, "Ann", plan, loopback());
        Guest first(snake::rules(), {}, {.name = "Bo"}, loopback(host.port()));
        Guest second(snake::rules(), {}, {.name = "Cy"}, loopback(host.port()));
        std::array ends{ScriptedEnd(host, snake::rules()), ScriptedEnd(first, snake::rules()),
                        ScriptedEnd(second, snake::rules())};
        QVERIFY(eventually([&] { return host.applicants().size() == 2; }));
        host.admit(host.applicants().first().id);
        QCOMPARE(host.game().number, 0);
        host.admit(host.applicants().first().id);
        QVERIFY(eventually([&] { return ends[1].steps() == 0 && ends[2].steps() == 0; }));
        for (ScriptedEnd& end : ends) {
            end.play(std::string(18, 'u'));
        }
        QVERIFY(eventually([&] { return ends[1].steps() == 18 && ends[2].steps() == 18; }));
        QCOMPARE(ends[2].replay().checksum, ends[0].replay().checksum);
        QCOMPARE(first.game().seat + second.game().seat, 2);
    }

    static void aGuestLearnsThatTheHostHasChosenButNotWhat() {
        HostRig rig;
        RawPeer bo(rig.host.port());
        bo.send(rig.hello());
        rig.admitFirst();
        rig.ann.play("r");
        QVERIFY(eventually(
            [&] { return std::ranges::count(bo.heard<Status>(), 1, &Status::chosen) > 0; }));
        QVERIFY(bo.heard<Step>().isEmpty());
        bo.send(Move{1, 1, "d"});
        QVERIFY(bo.await<Step>().actions == std::vector<Action>({"r", "d"}));
    }

    static void theHostsGameIsUntouchedUntilItHasChosenAndTheFirstMoveCounts() {
        HostRig rig;
        RawPeer bo(rig.host.port());
        bo.send(rig.hello());
        rig.admitFirst();
        for (const Move& move : {Move{1, 2, "u"}, {2, 1, "u"}, {1, 1, "d"}, {1, 1, "l"}}) {
            bo.send(move);
        }
        bo.send(Status{1, false, 1});
        QVERIFY(eventually([&] { return rig.host.others().chosen == 1; }));
        QCOMPARE(rig.ann.steps(), 0);
        rig.ann.play("uu");
        QVERIFY(bo.await<Step>().actions == std::vector<Action>({"u", "d"}));
        QCOMPARE(rig.ann.steps(), 1);
    }

    static void nobodyElseCanMoveForASeatOrTakeIt() {
        MatchRig rig;
        RawPeer mover(rig.host.port());
        RawPeer namesake(rig.host.port());
        RawPeer guesser(rig.host.port());
        mover.send(Move{1, 1, "u"});
        namesake.send(rig.hello());
        guesser.send(Hello{rig.host.edition(), "Bo", {}, randomToken()});
        QCOMPARE(namesake.await<Refusal>().reason, Refusal::Reason::Full);
        QCOMPARE(guesser.await<Refusal>().reason, Refusal::Reason::UnknownSecret);
        QVERIFY(eventually([&] { return mover.isDropped(); }));
        rig.ann.play("u");
        rig.bo.play("l");
        QVERIFY(rig.reaches(1));
        QCOMPARE(rig.ann.replay().tracks[1].toText(), "l");
    }

    static void otherVersionsOrRulesAreRefusedAtJoining() {
        HostRig rig;
        GameRules later = duel::rules();
        ++later.version;
        Guest newer(later, {}, {.name = "Bo"}, loopback(rig.host.port()));
        VERIFY_CONTAINS(endOf(newer), "another version");
        Guest picky(duel::rules(), {}, {.name = "Bo", .board = "arena"}, loopback(rig.host.port()));
        rig.admitFirst();
        VERIFY_CONTAINS(endOf(picky), "knows only the rules “arena”");
        Guest unwanted(duel::rules(), {}, {.name = "Bo"}, loopback(rig.host.port()));
        QVERIFY(eventually([&] { return !rig.host.applicants().isEmpty(); }));
        rig.host.turnAway(rig.host.applicants().first().id);
        VERIFY_CONTAINS(endOf(unwanted), "turned you away");
        QCOMPARE(rig.host.game().number, 0);
    }

    static void aDivergenceIsToldToBoth_data() {
        QTest::addColumn<QByteArray>("sent");
        QTest::addColumn<QByteArray>("heard");
        QTest::newRow("the host's move") << QByteArray(R"(["u",)") << QByteArray(R"(["r",)");
        QTest::newRow("the guest's move") << QByteArray(R"(,"d"])") << QByteArray(R"(,"l"])");
        QTest::newRow("no move at all") << QByteArray(R"(["u",)") << QByteArray(R"(["x",)");
    }

    static void aDivergenceIsToldToBoth() {
        QFETCH(const QByteArray, sent);
        QFETCH(const QByteArray, heard);
        MatchRig rig;
        rig.cable.alter = [=](QByteArray bytes) { return bytes.replace(sent, heard); };
        rig.ann.play("u");
        rig.bo.play("d");
        QVERIFY(eventually([&] { return rig.host.end() && rig.guest.end(); }));
        QCOMPARE(rig.host.end(), End::Diverged);
        QCOMPARE(rig.guest.end(), End::Diverged);
    }

    static void aDroppedConnectionResumesWithWhateverWasLost() {
        MatchRig rig;
        rig.bo.play("d");
        QVERIFY(eventually([&] { return rig.host.others().chosen == 1; }));
        for (const int step : {1, 2}) { // First the host's step is lost, and then the guest's move.
            rig.cable.isDead = true;
            rig.ann.play("u");
            rig.bo.play(step == 2 ? "d" : "");
            rig.cable.cut();
            QVERIFY(eventually(
                [&] { return rig.host.secondsToResume() && rig.guest.secondsToResume(); }));
            tick(rig.host, 29 * ticksPerSecond);
            QCOMPARE(rig.host.secondsToResume(), 1);
            rig.cable.isDead = false;
            tick(rig.guest);
            QVERIFY(rig.reaches(step));
            QVERIFY(!rig.host.secondsToResume() && !rig.guest.secondsToResume());
        }
        QCOMPARE(rig.bo.replay().checksum, rig.ann.replay().checksum);
    }

    static void aSilentConnectionEndsTheGameThirtySecondsAfterItIsNoticed() {
        MatchRig rig;
        rig.cable.isDead = true;
        for (Link* link : std::array<Link*, 2>{&rig.host, &rig.guest}) {
            while (!link->secondsToResume()) {
                tick(*link);
            }
            tick(*link, Link::graceTicks - 1);
            QVERIFY(!link->end());
            tick(*link);
            QCOMPARE(link->end(), End::Lost);
        }
    }

    static void leavingSaysGoodbyeAndStopsListening() {
        auto rig = std::make_unique<HostRig>();
        const quint16 port = rig->host.port();
        Guest guest(duel::rules(), {}, {.name = "Bo"}, loopback(port));
        rig->admitFirst();
        rig.reset();
        QCOMPARE(endOf(guest), "Ann has left.");
        QVERIFY(RawPeer(port).isDropped());
    }

    static void junkAndFloodsAreDroppedWhileTheGameGoesOn_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("junk") << QByteArray("GET / HTTP/1.1\r\n\r\n");
        QTest::newRow("a line without end") << QByteArray(3 * longestLine, '[');
        QTest::newRow("deep nesting") << QByteArray(longestLine - 1, '[') + '\n';
        QTest::newRow("pings") << encode(Ping{1}).repeated(qsizetype{10} * Connection::burst);
    }

    static void junkAndFloodsAreDroppedWhileTheGameGoesOn() {
        QFETCH(const QByteArray, bytes);
        MatchRig rig;
        RawPeer pest(rig.host.port());
        pest.send(bytes);
        rig.ann.play("uu");
        rig.bo.play("dd");
        QVERIFY(rig.reaches(2));
        QVERIFY(eventually([&] { return pest.isDropped(); }));
    }

    static void aCrowdAtTheDoorKeepsNoRealGuestOut() {
        HostRig rig;
        const Guest guest(duel::rules(), {}, {.name = "Bo"}, loopback(rig.host.port()));
        QVERIFY(eventually([&] { return !rig.host.applicants().isEmpty(); }));
        std::deque<RawPeer> crowd;
        for (int pest = 0; pest < 2 * Doorway::mostStrangers + 20; ++pest) {
            RawPeer& peer = crowd.emplace_back(rig.host.port(), "127.0.0.2");
            if (pest % 2 == 0) {
                peer.send(rig.hello("Pest"));
            }
            QCoreApplication::processEvents();
        }
        const auto waiting = [&] {
            return std::ssize(crowd) - std::ranges::count_if(crowd, &RawPeer::isDropped);
        };
        QVERIFY(eventually(
            [&] { return waiting() < Doorway::mostStrangers + Doorway::mostApplicants; }));
        QCOMPARE(rig.host.applicants().first().name, "Bo");
        const Guest late(duel::rules(), {}, {.name = "Cy"}, loopback(rig.host.port()));
        QVERIFY(eventually([&] { return rig.host.applicants().last().name == "Cy"; }));
        QCOMPARE(rig.host.applicants().size(), Doorway::mostApplicants);
        tick(rig.host, Connection::silentTicks + 1);
        QVERIFY(eventually([&] { return waiting() == 0; }));
    }

    static void aMessageOutsideItsLimitsIsNone() {
        Start start = duelPlan(1);
        start.number = start.seat = 1;
        start.setup.participants = {{Participant::Kind::OutsideBot, "Rob", 7},
                                    {Participant::Kind::Profile, "Ann", 1}};
        start.setup.source = "../file";
        const QByteArray line = encode(start);
        const Setup read = std::get<Start>(decode(line).value_or(Start{})).setup;
        QVERIFY(read.source.empty() &&
                read.participants.at(0) == Participant(Participant::Kind::Remote, "Rob"));
        for (const auto& [from, to] : {std::pair(R"("seat":1)", R"("seat":2)"),
                                       {R"("seat":1)", R"("seat":0)"},
                                       {R"("Rob",)", ""},
                                       {"Rob", R"(\u001b[2J)"},
                                       {"medium", "mild"}}) {
            QVERIFY2(!decode(QByteArray(line).replace(from, to)), to);
        }
        QVERIFY(!decode(encode(Move{1, 1, "[u]"})) && !decode(encode(Move{1, 0, "u"})));
        QCOMPARE(tidyName(" <b>A\n\u202Enn" + QString(40, 'n')), "<b>A " + QString(25, 'n'));
    }

    static void loopbackAllowsNoOtherAddress() {
        // An address that is reserved for documentation, and is refused before any socket is made.
        const Address outside{"192.0.2.1"};
        VERIFY_CONTAINS(rejection([&] { const Guest guest(duel::rules(), {}, {}, outside); }),
                        "only this computer");
        VERIFY_CONTAINS(rejection([&] { const Doorway door(outside, steadyTime); }),
                        "only this computer");
        QVERIFY(Doorway({{}, 0}, steadyTime).address().isLoopback());
        QCOMPARE(ownNetworks().size(), 1);
    }

    static void addressesAreReadAsTheyAreShown() {
        for (const char* text : {"10.0.0.2", "10.0.0.2:5", "den.local:9", "[fe80::1]:7"}) {
            QCOMPARE(Address::fromText(text).value_or(Address{}).toText(), text);
        }
        for (const char* text : {"", "a b", "host:99999", "me@host", "/etc/passwd"}) {
            QVERIFY2(!Address::fromText(text), text);
        }
    }

    static void aHostWithTwoNetworksIsFoundOnEitherAndListedOnce() {
#ifdef Q_OS_LINUX
        if (unshare(CLONE_NEWNET) != 0 ||
            QProcess::execute("sh", {"-ec", "ip link set lo up; for n in 1 2; do "
                                            "ip link add own$n type veth peer name far$n; "
                                            "ip address add 10.9.$n.1/24 dev own$n; "
                                            "ip link set own$n up; ip link set far$n up; done"}) !=
                0) {
            QSKIP("It needs iproute2, and the right to make a network namespace.");
        }
        qunsetenv("QUARTET_NETWORK"); // Nothing can leave the namespace.
        QVERIFY(eventually([] { return ownNetworks().size() == 3; }));
        QUdpSocket listener;
        QVERIFY(listener.bind(QHostAddress::AnyIPv4, discoveryPort, QUdpSocket::ShareAddress));
        const GameFinder finder("duel");
        Host host(duel::rules(), {}, "Ann", duelPlan, {{}, 0});
        QSet<QString> senders;
        QVERIFY(eventually([&] {
            while (listener.hasPendingDatagrams()) {
                senders << listener.receiveDatagram().senderAddress().toString();
            }
            return senders == QSet<QString>{"10.9.1.1", "10.9.2.1", "127.0.0.1"} &&
                   !finder.games().empty();
        }));
        QCoreApplication::processEvents();
        QCOMPARE(finder.games().size(), 1U);
        const Guest guest(duel::rules(), {}, {.name = "Bo"}, {"10.9.2.1", host.port()});
        QVERIFY(eventually([&] { return !host.applicants().isEmpty(); }));
#else
        QSKIP("It needs Linux's network namespaces.");
#endif
    }
};

QTEST_GUILESS_MAIN(LinkTest)
#include "link_test.moc"
