#include "app/desktop/records/replay_page.h"
#include "games/duel/arena/match_store.h"
#include "games/duel/rules/rules.h"
#include "games/duel/workshop/notes_view.h"
#include "games/duel/workshop/seed_box.h"
#include "games/duel/workshop/turn_panel.h"
#include "tests/games/duel/sample_log.h"
#include "tests/games/duel/scripted_bot.h"
#include "tests/support/random_play.h"
#include "tests/support/window_rig.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

constexpr int patienceMs = 120'000;

/// The window, with a registered bot that talks a lot and always goes right.
struct Rig : WindowRig {
    Rig() { roster::save(store(), roster::newBot("Tom", {scriptedCommand({"talk"}), ampleTime})); }

    QString file(const QString& name, const QByteArray& bytes) const {
        writeFile(folder.filePath(name), bytes);
        return folder.filePath(name);
    }
    QString notes() { return get<NotesView>().toPlainText(); }
    void seek(int steps) {
        get<ReplayPage>().controller().pause();
        get<ReplayPage>().setFocus();
        press(Qt::Key_Home);
        for (int step = 0; step < steps; ++step) {
            press(Qt::Key_Right);
        }
    }
    void chooseMap(const QString& path) {
        get<QWidget>("Maps").setFocus();
        press(Qt::Key_End);
        chooseFile(path);
    }
    /// Red moves left, and waits for the bot.
    bool playTurn() {
        const int before = steps();
        press(Direction::Left);
        return QTest::qWaitFor(
            [&] {
                wait(50ms);
                return steps() > before;
            },
            patienceMs);
    }

    QTemporaryDir folder;
};

} // namespace

class TranscriptWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void aTestOnAMapFromAFileLeadsToAReplayThatShowsEachTurn() {
        Rig rig;
        rig.click("My Bots");
        rig.click("Test match");
        rig.chooseMap(rig.file("bad.txt", "..\n.?"));
        VERIFY_CONTAINS(rig.texts(), "line 2 has '?'");
        rig.press(Qt::Key_Escape);
        rig.chooseMap(rig.file("map.txt", ".....\n.....\n.....\n#####\n.....\n"));
        rig.click("Play");
        QTRY_VERIFY_WITH_TIMEOUT(rig.button("Watch replay").isEnabled(), patienceMs);
        VERIFY_CONTAINS(rig.notes(), "Error output\n\t{");
        rig.click("Watch replay");
        rig.seek(2);
        VERIFY_CONTAINS(rig.texts(), "Turn 3");
        VERIFY_CONTAINS(rig.notes(), "Played: 1 · right · ");
        VERIFY_CONTAINS(rig.notes(), "<b>a\tb</b>");

        rig.click("Copy the request");
        const QString request = QGuiApplication::clipboard()->text();
        VERIFY_CONTAINS(request, R"("height":5)");
        QCOMPARE(rig.notes().count('\t' + request + '\n'), 1);
        rig.click("Ask my bot here");
        QTRY_VERIFY_WITH_TIMEOUT(rig.notes().contains("The expert: 1 · right"), patienceMs);
        VERIFY_CONTAINS(rig.notes(), "Tom now: 1 · right");
        QCOMPARE(rig.notes().count('\t' + request + '\n'), 2);
        rig.seek(3);
        QVERIFY(!rig.notes().contains("The expert"));
    }

    static void theSeedBoxTakesEverySeed() {
        Rig rig;
        rig.click("My Bots");
        rig.click("Test match");
        auto& box = rig.get<SeedBox>("Seed");
        box.setFocus();
        rig.press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&box, "-18446744073709551x6147");
        QCOMPARE(box.text(), "18446744073709551614");
        rig.press(Qt::Key_PageUp);
        rig.click("Play");
        QTRY_VERIFY_WITH_TIMEOUT(rig.button("Watch replay").isEnabled(), patienceMs);
        QCOMPARE(Results(rig.store()).replayOf(1).value_or(Replay()).setup.seed,
                 std::numeric_limits<std::uint64_t>::max());
    }

    static void aTestCanHaveBotzonesLimits() {
        Rig rig;
        rig.click("My Bots");
        rig.click("Test match");
        rig.click("Botzone's limits");
        rig.click("Play");
        QTRY_VERIFY_WITH_TIMEOUT(rig.button("Watch replay").isEnabled(), patienceMs);
        const Transcript kept = transcriptOf(rig.store(), 1).value_or(Transcript());
        const TurnNotes* first = kept.find(Side::Blue, 1);
        QVERIFY(first != nullptr && first->extras.contains(R"("memory_limit":256)"));
    }

    static void aGameInTheWindowKeepsItsTranscriptThroughASave() {
        Rig rig;
        Setup setup =
            matchSetup(RuleSet::Arena, 1, {roster::participants(rig.store()).first(), {}});
        setup.layout = "..../..../....";
        rig.window().playOn(rig.module("duel"), setup, {Track(), Track()});
        rig.settle();
        QVERIFY(rig.playTurn() && rig.playTurn());
        rig.reopen();
        rig.click("Continue");
        QCOMPARE(rig.steps(), 2);
        rig.press(Qt::Key_X); // Lets red make a deadly move.
        QVERIFY(rig.playTurn() && rig.playTurn());
        rig.waitForResult();
        rig.click("Watch replay");
        for (int steps = 0; steps < 4; ++steps) {
            rig.seek(steps);
            VERIFY_CONTAINS(rig.notes(), "Debug note");
        }
    }

    static void aBotzoneLogOpensWithItsNotesAndACasualReplayStaysCalm() {
        Rig rig;
        rig.window().watch(duelBetween({}, builtIn("easy"), Outcome::Won));
        rig.settle();
        QVERIFY(rig.find<ReplayPage>() != nullptr && rig.find<TurnPanel>() == nullptr);
        rig.click("Open");
        rig.chooseFile(rig.file("match.json", sampleLog()));
        rig.seek(0);
        VERIFY_CONTAINS(rig.notes(), "15 ms");
        VERIFY_CONTAINS(rig.notes(), "depth\t9");
        rig.choose("Side", "Red · Botzone 1");
        VERIFY_CONTAINS(rig.notes(), "Played: 3 · left\n");
        rig.click("Open");
        rig.chooseFile(rig.file("cut.json", sampleLog().left(200)));
        VERIFY_CONTAINS(rig.texts(), "the JSON is broken");
    }
};

QTEST_MAIN(TranscriptWindowTest)
#include "transcript_window_test.moc"
