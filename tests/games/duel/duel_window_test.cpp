#include "app/desktop/home/game_card.h"
#include "app/desktop/play/setup_dialog.h"
#include "app/desktop/records/replay_page.h"
#include "common/ui/widgets/elided_label.h"
#include "games/duel/rules/rules.h"
#include "games/duel/ui/view.h"
#include "tests/games/duel/scripted_bot.h"
#include "tests/support/players.h"
#include "tests/support/stores.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScreen>
#include <QTableView>

using namespace quartet;
using namespace quartet::testing;
using namespace quartet::duel;

namespace {

const Game& gameIn(WindowRig& rig) {
    return rig.get<View>().game();
}

/// Continues a match on open ground, so that any first steps are safe, and a crash is not refused.
void openMatch(WindowRig& rig, const Participant& blue, const Participant& red,
               const char* mode = turnsMode, Difficulty speed = Difficulty::Medium) {
    Setup setup = matchSetup(RuleSet::Arena, 1, {blue, red});
    setup.category.mode = mode;
    setup.category.difficulty = speed;
    setup.layout = layoutOf({});
    rig.preferences().settings().setValue("duel/marksDeadlyMoves", false);
    rig.play(Session(rules(), setup).replay());
}

Participant addRob(WindowRig& rig, const QString& command) {
    return addBot(rig.store(), "<b>Rob</b> & co", command);
}

void openSetup(WindowRig& rig) {
    rig.click("Play", rig.window().findChild<GameCard*>("duel"));
    rig.click("Turn by turn");
}

} // namespace

class DuelWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void repaintingOnlyTheMapLeavesNothingStale() {
        WindowRig rig;
        openMatch(rig, {}, {});
        QWidget& window = rig.window();
        // Red reaches the top wall with its tongue out, and then runs into it.
        for (const Qt::Key red : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left,
                                  Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_Up}) {
            rig.press(Qt::Key_D);
            rig.press(red);
            for (int frame = 0; frame < 4; ++frame) {
                rig.wait(70ms);
                rig.settle();
                const QImage shown = window.screen()->grabWindow(window.winId()).toImage();
                QCOMPARE(shown, window.grab().toImage().convertToFormat(shown.format()));
            }
        }
        QCOMPARE(gameIn(rig).turns(), 8);
    }

    static void eachTurnIsDescribedAndSoundedButNoChoiceIsGivenAway() {
        WindowRig rig;
        openMatch(rig, {}, {});
        const View& view = rig.get<View>();
        QList<Sound> sounds;
        connect(&view, &View::sounded, [&](Cue cue) { sounds << cue.sound; });
        rig.press(Qt::Key_W);
        QCOMPARE(view.accessibleDescription(), "Blue has chosen.");
        rig.press(Qt::Key_Left);
        rig.wait(1s);
        QCOMPARE(view.accessibleDescription(),
                 "Turn 1. Blue went up to column 1, row 10. Red went left to column 11, row 1. "
                 "Blue can go up or right. Red can go down or left.");
        rig.press(Qt::Key_S);
        QCOMPARE(view.accessibleDescription(),
                 "A snake cannot turn back. Blue can go up or right.");
        rig.press(Qt::Key_Up);
        rig.press(Qt::Key_D);
        QCOMPARE(view.accessibleDescription(),
                 "Turn 2. Blue went right to column 2, row 10. Red ran into a wall. Blue wins");
        using enum Sound;
        QCOMPARE(sounds, QList({Bump, Step, Blocked, Bump, Crash}));
    }

    static void fromHomeThroughAMatchToItsReplayAndTheLeaderboard() {
        WindowRig rig;
        addProfile(rig.store(), "Ann");
        addProfile(rig.store(), "小波");
        openSetup(rig);
        rig.choose("Blue", "Ann");
        rig.choose("Red", "小波");
        rig.click("Start");
        VERIFY_CONTAINS(rig.texts(), "Ann\nRating 1500\nYour move");
        makeProgress(rig);
        playToEnd(rig);
        const Replay match = rig.replay();
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Ann wins\n小波 ran into a wall.");
        VERIFY_CONTAINS(rig.texts(), "Ann\nRating +16\n1516");
        VERIFY_CONTAINS(rig.texts(), "小波\nRating −16\n1484");

        rig.click("Watch replay");
        rig.wait(10s);
        QCOMPARE(gameIn(rig).checksum(), match.checksum);
        rig.press(Qt::Key_Escape);
        rig.click("Home");
        rig.click("Matches");
        QCOMPARE(cellsIn(rig.get<QTableView>(), 2), QStringList{"Ann wins"});
        rig.click("Leaderboard");
        const auto& ratings = rig.get<QTableView>();
        QCOMPARE(cellsIn(ratings, 1).first(6).join(','),
                 "Expert bot,Hard bot,Ann,小波,Medium bot,Easy bot");
        QCOMPARE(cellsIn(ratings, 2).first(6).join(','), "2260,1610,1516,1484,1380,950");
        QCOMPARE(cellsIn(ratings, 3).mid(2, 2), QStringList({"1 – 0 – 0", "0 – 0 – 1"}));
    }

    static void aTurnWaitsForBothAndAChoiceShowsOnlyAsReady() {
        QList<QImage> pictures;
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_D}) {
            WindowRig rig;
            openMatch(rig, {}, {});
            rig.press(key);
            rig.wait(5s);
            QCOMPARE(gameIn(rig).turns(), 0);
            QCOMPARE(rig.runningTimers(), 0);
            VERIFY_CONTAINS(rig.texts(), "Ready\nRed\nGuest\nYour move");
            pictures << rig.window().grab().toImage();
            rig.press(Qt::Key_Left);
            QCOMPARE(gameIn(rig).turns(), 1);
        }
        QCOMPARE(pictures[0], pictures[1]);
    }

    static void theNextTurnWaitsUntilTheGlideOfAFifthOfASecondIsOver() {
        WindowRig rig;
        openMatch(rig, {}, {});
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_Down, Qt::Key_W, Qt::Key_D, Qt::Key_Down}) {
            rig.press(key);
        }
        rig.wait(190ms);
        QCOMPARE(gameIn(rig).turns(), 1);
        rig.wait(10ms);
        QVERIFY2(gameIn(rig).snake(Side::Blue).body.front() == Cell(1, 9), "the later key counts");
    }

    static void aKeyIntoOnesOwnNeckIsIgnored() {
        WindowRig rig;
        openMatch(rig, {}, {});
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_Down, Qt::Key_S, Qt::Key_Down}) {
            rig.press(key);
        }
        rig.wait(1s);
        QCOMPARE(gameIn(rig).turns(), 1);
        VERIFY_CONTAINS(rig.texts(), "Your move\nRed\nGuest\nReady");
    }

    static void aLonePersonSteersEitherSeatWithEitherSetOfKeys() {
        WindowRig rig;
        openMatch(rig, builtIn("easy"), {});
        rig.press(Qt::Key_S);
        rig.press(Qt::Key_Left);
        QTRY_VERIFY_WITH_TIMEOUT((rig.wait(100ms), gameIn(rig).turns() == 2), 60'000);
        QVERIFY(gameIn(rig).snake(Side::Red).body.front() == Cell(10, 1));
    }

    static void inRealTimeTheyKeepMovingAtThreeSpeeds() {
        for (const Difficulty speed : allDifficulties) {
            WindowRig rig;
            openMatch(rig, {}, {}, realTimeMode, speed);
            rig.press(Qt::Key_D);
            rig.wait(PlayController::countdownLength + 1s);
            QCOMPARE(gameIn(rig).turns(), byDifficulty<int>(speed, {2, 3, 5}));
            QVERIFY(gameIn(rig).snake(Side::Blue).body.front() == Cell(gameIn(rig).turns(), 10));
            QVERIFY(gameIn(rig).snake(Side::Red).body.front() == Cell(11, gameIn(rig).turns()));
        }
    }

    static void twoPeopleInRealTimeAreCountedInAndCanDraw() {
        WindowRig rig;
        openSetup(rig);
        rig.click("Real time");
        rig.click("Fast");
        rig.choose("Red", "Guest");
        rig.click("Start");
        rig.press(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Countdown);
        rig.wait(6s);
        VERIFY_CONTAINS(rig.texts(), "A draw\nBlue ran into a wall.\nRed ran into a wall.");
    }

    static void twoBotsPlayAWholeMatchInEitherMode() {
        for (const char* mode : {turnsMode, realTimeMode}) {
            WindowRig rig;
            openMatch(rig, builtIn("easy"), builtIn("medium"), mode);
            QVERIFY(QTest::qWaitFor(
                [&] {
                    rig.wait(2s, 100ms);
                    return rig.phase() == Phase::Over;
                },
                120'000));
            QVERIFY(gameIn(rig).turns() > 5);
            QCOMPARE(duelsIn(rig.store()).ids().size(), 1);
        }
    }

    static void aBotThatDoesNotExistIsRefusedBeforeTheMatch() {
        WindowRig rig;
        addRob(rig, "/no/such/bot");
        openSetup(rig);
        rig.click("More options");
        QVERIFY(!rig.get<QCheckBox>().isChecked());
        rig.choose("Red", "<b>Rob</b> & co");
        QVERIFY2(rig.get<QCheckBox>().isChecked(), "outside bots play by Arena rules");
        rig.click("Start");
        QVERIFY(rig.find<SetupDialog>());
        VERIFY_CONTAINS(rig.texts(), "<b>Rob</b> & co cannot play.");
        VERIFY_CONTAINS(rig.texts(), "/no/such/bot");
    }

    static void aBotThatAnswersNonsenseLosesWithTheReasonNamed() {
        WindowRig rig;
        openMatch(rig, {}, addRob(rig, scriptedCommand({"say", "hello"})));
        makeProgress(rig);
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Guest wins\n<b>Rob</b> & co gave no valid move.");
    }

    static void aReplayNeverRunsAProgram() {
        WindowRig rig;
        const QString trace = rig.store().folder().path + "/ran";
        const Participant bot = addRob(rig, scriptedCommand({"count", trace}));
        addDuel(rig.store(), duelBetween(bot, bot, Outcome::Won));
        rig.click("Matches");
        rig.press(Qt::Key_Return);
        rig.wait(60s, 100ms);
        QCOMPARE(rig.get<ReplayPage>().controller().position(), gameIn(rig).turns());
        QVERIFY(gameIn(rig).result().isOver());
        rig.reopen();
        QVERIFY(!QFile::exists(trace));
    }

    static void aSavedMatchWhoseBotHasGoneGivesWayToANewOne() {
        WindowRig rig;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("no bot “Gone”"));
        openMatch(rig, {}, {Participant::Kind::OutsideBot, "Gone", 99});
        QCOMPARE(rig.phase(), Phase::Ready);
        VERIFY_CONTAINS(rig.texts(), "Medium bot");
    }

    static void theDialogRemembersTheSeatsAndTheRules() {
        WindowRig rig;
        openSetup(rig);
        rig.choose("Blue", "Hard bot");
        rig.choose("Red", "Guest");
        rig.click("More options");
        rig.click(rig.get<QCheckBox>().text());
        rig.click("Start");
        rig.reopen();
        openSetup(rig);
        rig.press(Qt::Key_Return);
        const Setup setup = rig.replay().setup;
        QVERIFY((setup.participants == std::vector<Participant>{builtIn("hard"), {}}));
        QCOMPARE(setup.category.board, "arena");
    }

    static void matchesCanBeFilteredAndDeleted() {
        WindowRig rig;
        rig.click("Matches");
        VERIFY_CONTAINS(rig.texts(), "No matches yet");
        rig.click("Home");
        addDuel(rig.store(), duelBetween({}, builtIn("easy"), Outcome::Won));
        addDuel(rig.store(), duelBetween(builtIn("hard"), {}, Outcome::Drawn));
        addDuel(rig.store(), duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Lost));
        rig.click("Matches");
        auto& table = rig.get<QTableView>();
        QCOMPARE(cellsIn(table, 2), QStringList({"Hard bot wins", "A draw", "Guest wins"}));
        rig.choose("Player", "Hard bot");
        QCOMPARE(cellsIn(table, 0), QStringList({"Easy bot – Hard bot", "Hard bot – Guest"}));

        // A match that arrives meanwhile must not shift what is deleted.
        addDuel(rig.store(), duelBetween(builtIn("hard"), builtIn("expert"), Outcome::Lost));
        table.setFocus();
        rig.press(Qt::Key_A, Qt::ControlModifier);
        rig.press(Qt::Key_Delete);
        rig.click("Cancel");
        rig.click("Delete");
        VERIFY_CONTAINS(rig.texts(), "Delete 2 matches?");
        rig.click("Delete");
        QCOMPARE(duelsIn(rig.store()).ids(), QList<qint64>({4, 1}));
        QCOMPARE(cellsIn(table, 2), QStringList{"Expert bot wins"});
    }

    static void everyRowOfALongListIsItsOwnMatch() {
        WindowRig rig;
        QStringList turns;
        Replay replay = duelBetween({}, {}, Outcome::Won);
        for (int& score = replay.results.front().score = 0; score < 520; ++score) {
            addDuel(rig.store(), replay);
            turns.prepend(QString("Turns: %1").arg(replay.result().score));
        }
        rig.click("Matches");
        QCOMPARE(cellsIn(rig.get<QTableView>(), 3), turns);
    }

    static void aLongNameOnASeatsCardIsElidedAndHasATooltip() {
        WindowRig rig;
        const QString name = "Maximiliana Wolkenstein";
        openMatch(rig, addProfile(rig.store(), name.toStdString()), {});
        const auto labels = rig.get<View>().findChildren<QLabel*>();
        auto* label = dynamic_cast<ElidedLabel*>(*std::ranges::find(labels, name, &QLabel::text));
        QVERIFY(label != nullptr);
        QVERIFY(label->shownText().startsWith("Max") && label->shownText().endsWith(u'…'));
        QHelpEvent hover(QEvent::ToolTip, {}, {});
        QCoreApplication::sendEvent(label, &hover);
        VERIFY_CONTAINS(label->toolTip(), name);
    }
};

QTEST_MAIN(DuelWindowTest)
#include "duel_window_test.moc"
