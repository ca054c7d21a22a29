#include "app/desktop/home/game_card.h"
#include "common/storage/matches.h"
#include "games/duel/ai/bot.h"
#include "games/duel/rules/gallery.h"
#include "games/duel/rules/rules.h"
#include "games/duel/ui/review/lead_plot.h"
#include "games/duel/ui/view.h"
#include "tests/support/network.h"
#include "tests/support/random_play.h"
#include "tests/support/window_rig.h"

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

using enum Direction;

const Game& gameIn(WindowRig& rig) {
    return rig.get<View>().game();
}

void openSetup(WindowRig& rig) {
    rig.click("Play", rig.window().findChild<GameCard*>("duel"));
}

/// On open ground, against the easy bot.
void openMatch(WindowRig& rig, const char* mode = turnsMode) {
    rig.play(Setup{.category = {"duel", mode}, .source = "open"});
}

/// A bot's answer comes from its own thread, in real time.
bool reaches(WindowRig& rig, int turns) {
    return eventually([&] {
        rig.wait(100ms, 100ms);
        return gameIn(rig).turns() >= turns;
    });
}

void play(WindowRig& rig, const QList<Direction>& ways) {
    for (const Direction way : ways) {
        const int turns = gameIn(rig).turns();
        rig.press(way);
        QVERIFY(reaches(rig, turns + 1));
    }
}

void awaitResult(WindowRig& rig) {
    rig.waitForResult();
    rig.wait(1s);
}

void win(WindowRig& rig) {
    const auto helper = makeBot(BotLevel::Hard, 1);
    rig.window().setUpdatesEnabled(false); // Painting every frame would take most of the time.
    while (rig.phase() != Phase::Over) {
        play(rig, {helper->choose(gameIn(rig), Side::Blue, {})});
    }
    rig.window().setUpdatesEnabled(true);
    awaitResult(rig);
}

/// The middle of a cell, by way of blue's head in its corner.
QPoint pointOf(WindowRig& rig, Cell cell) {
    const QRectF head = rig.get<View>().pieces().first();
    const Cell from = gameIn(rig).snake(Side::Blue).body.front();
    return (head.center() + QPointF(cell.x - from.x, cell.y - from.y) * head.width()).toPoint();
}

} // namespace

class DuelAidsTest : public QObject {
    Q_OBJECT

private slots:
    static void aNewcomerMeetsPipAndAWinOpensTheNextRung() {
        WindowRig rig;
        openSetup(rig);
        rig.click("Zig");
        rig.click("Start");
        QCOMPARE(rig.texts().count("Beat Pip first."), 2);
        rig.click("Pip");
        rig.click("Start");
        QVERIFY(gameIn(rig).map() == Map());
        win(rig);
        rig.click("Next opponent");
        VERIFY_CONTAINS(rig.texts(), "Ladder · Zig");
        rig.reopen();
        VERIFY_CONTAINS(rig.texts(), "Ladder: 1 of 10");
        openSetup(rig);
        VERIFY_CONTAINS(rig.texts(), "2. Zig");
    }

    static void aMapOfTheGalleryIsPlayedAndRemembered() {
        WindowRig rig;
        openSetup(rig);
        rig.click("Turn by turn");
        rig.click("Rooms");
        rig.click("Start");
        QVERIFY(gameIn(rig).map() == findGalleryMap("rooms")->map());
        rig.reopen();
        openSetup(rig);
        QVERIFY(rig.button("Rooms").isChecked());
    }

    static void aMarkedDeadlyMoveIsRefusedUntilTheMarksAreOff() {
        WindowRig rig;
        openMatch(rig);
        const QImage marked = rig.get<View>().grab().toImage();
        rig.press(Qt::Key_X);
        QVERIFY(rig.get<View>().grab().toImage() != marked);
        rig.press(Qt::Key_X);
        rig.press(Left);
        QCOMPARE(rig.get<View>().accessibleDescription(),
                 "That move is deadly. Blue can go up or right.");
        for (const Direction way : {Up, Left, Up}) { // Typed ahead.
            rig.press(way);
        }
        QVERIFY(reaches(rig, 1));
        rig.wait(1s);
        QVERIFY(!rig.get<View>().hasChosen(Side::Blue));

        rig.press(Qt::Key_X);
        rig.reopen();
        rig.click("Continue");
        play(rig, {Left});
        QCOMPARE(gameIn(rig).winner(), Side::Red);
    }

    static void aClickSteersTowardsItByASafeWay() {
        WindowRig rig;
        openMatch(rig);
        for (const Cell cell : {Cell{1, 10}, Cell{2, 3}, Cell{0, 9}}) {
            const int turns = gameIn(rig).turns();
            QTest::mouseClick(&rig.get<View>(), Qt::LeftButton, {}, pointOf(rig, cell));
            QVERIFY(reaches(rig, turns + 1));
        }
        QCOMPARE(rig.replay().tracks[0].toText(), "rul");
    }

    static void aHintIsSafeAndMarksTheSavedMatchAtOnce() {
        WindowRig rig;
        openMatch(rig);
        play(rig, {Up, Up});
        rig.press(Qt::Key_H);
        QVERIFY(eventually([&] { return rig.get<View>().advice().has_value(); }));
        QVERIFY(!gameIn(rig).obstacle(Side::Blue, rig.get<View>().advice().value_or(Left)));
        rig.reopen();
        rig.click("Continue");
        QCOMPARE(rig.replay().tracks[0].toText(), "uU");
        QVERIFY(rig.replay().result().assisted);
    }

    static void takingBackLeavesAMatchThatVerifiesAndRatesNobody() {
        WindowRig rig;
        openMatch(rig);
        play(rig, {Up, Up});
        rig.click("Take back");
        rig.press(Qt::Key_U);
        QCOMPARE(gameIn(rig).turns(), 0);
        QVERIFY(!rig.button("Take back").isEnabled());
        rig.press(Qt::Key_X);
        play(rig, {Right, Down});
        awaitResult(rig);
        QCOMPARE(rig.replay().tracks[0].toText(), "Rd");
        QVERIFY(verify(rules(), rig.replay()));
        QVERIFY(!Matches(rig.store(), "duel")
                     .find(rig.replay())
                     .value_or(Match{})
                     .entries.at(1)
                     .rating);
    }

    static void inRealTimeTakingBackPausesAFewTurnsEarlier() {
        WindowRig rig;
        openMatch(rig, realTimeMode);
        rig.press(Up);
        QVERIFY(reaches(rig, 6));
        rig.press(Qt::Key_U);
        QCOMPARE(rig.phase(), Phase::Paused);
        QCOMPARE(gameIn(rig).turns(), 2);
        QCOMPARE(rig.runningTimers(), 0);
        rig.press(Qt::Key_Space);
        QVERIFY(reaches(rig, 3));
    }

    static void twoPeopleGetNoHelp() {
        WindowRig rig;
        rig.play(Setup{.category = {"duel", turnsMode}, .participants = {{}, {}}});
        QVERIFY(!rig.preferences().keys().trigger(hintAction));
        QVERIFY(!rig.preferences().keys().trigger(takeBackAction));
    }

    static void aReviewShowsWhereItWasLostAndPlaysOnFromThere() {
        WindowRig rig;
        openMatch(rig);
        play(rig, {Up, Right, Right, Down, Left, Left, Up});
        awaitResult(rig);
        rig.click("Review");
        QVERIFY(eventually([&] { return rig.texts().contains("lost it"); }));
        VERIFY_CONTAINS(
            rig.texts(),
            "Guest lost it on turn 5. Guest went left. Going right would have been better. "
            "From turn 6 on, Easy bot could force a win.");
        QCOMPARE(rig.get<LeadPlot>().value(), 4);
        rig.press(Qt::Key_Right);
        VERIFY_CONTAINS(rig.texts(), "Easy bot can force a win. That is proved.");
        rig.click("Show that turn");
        rig.click("Play on from here");
        play(rig, {Right});
        QCOMPARE(rig.replay().tracks[0].toText(), "urrDr");
        QVERIFY(gameIn(rig).map() == Map());
        QCOMPARE(Matches(rig.store(), "duel").ids().size(), 1);
    }
};

QTEST_MAIN(DuelAidsTest)
#include "duel_aids_test.moc"
