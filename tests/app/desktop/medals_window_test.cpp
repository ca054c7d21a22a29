#include "app/desktop/profiles/history_plot.h"
#include "app/desktop/profiles/medal_list.h"
#include "app/desktop/profiles/medal_row.h"
#include "app/desktop/profiles/profile_menu.h"
#include "app/desktop/shell/focus_walk.h"
#include "games/snake/rules/rules.h"
#include "games/sokoban/formats/level_file.h"
#include "games/sokoban/levels/solution_book.h"
#include "games/sokoban/levels/solutions.h"
#include "games/sokoban/rules/rules.h"
#include "tests/support/players.h"
#include "tests/support/stored_folder.h"

using namespace quartet;
using namespace quartet::testing;

namespace {

void openProfile(WindowRig& rig) {
    rig.click(rig.get<ProfileMenu>().text());
    rig.pick("&My profile");
    QTRY_VERIFY(!rig.texts().contains("Counting medals"));
}

void showMedals(WindowRig& rig, const QString& game) {
    rig.click(game);
    for (QAbstractButton* tab : rig.window().findChildren<QAbstractButton*>()) {
        if (tab->text().startsWith(game + " medals")) {
            rig.click(tab->text());
        }
    }
}

/// What a screen reader says of the medal, on a fresh visit to the page.
QString spoken(WindowRig& rig, const QString& game, const QString& medal) {
    rig.click("Home");
    openProfile(rig);
    showMedals(rig, game);
    const auto cards = rig.get<MedalList>().findItems(medal, Qt::MatchExactly);
    return cards.isEmpty() ? QString() : cards.first()->data(Qt::AccessibleTextRole).toString();
}

Replay firstLevelSolved() {
    const sokoban::Level level = sokoban::bundledLevels().first();
    return sokoban::replayOf(sokoban::setupFor(level.board, level.difficulty), level.solution);
}

Replay snakeRun(std::string_view track) {
    Session session(snake::rules(), {{"snake", snake::wrapMode, Difficulty::Easy, "20x20"}});
    session.rewrite({Track::fromText(track)});
    return session.replay();
}

} // namespace

class MedalsWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void aMedalIsEarnedQuietlyAndIsNewForOneVisit() {
        WindowRig rig;
        QCOMPARE(spoken(rig, "Sokoban", "First Delivery"),
                 "First Delivery, Not yet, Solve a level.");
        rig.play("sokoban");
        playToEnd(rig);
        rig.waitForResult();
        QVERIFY(!rig.texts().contains("medal", Qt::CaseInsensitive));
        VERIFY_CONTAINS(spoken(rig, "Sokoban", "First Delivery"), "New, First Delivery, Earned ");
        VERIFY_CONTAINS(rig.texts(), "1 of 43 medals, 1 new");
        rig.reopen();
        QVERIFY(spoken(rig, "Sokoban", "First Delivery").startsWith("First Delivery, Earned "));
        VERIFY_CONTAINS(spoken(rig, "Sokoban", "Tidy Worker"), "1 / 12");
        QCOMPARE(rig.runningTimers(), 0);
    }

    static void whatWasPlayedInTheFirstReleaseCounts() {
        const StoredFolder folder;
        WindowRig rig(folder.path());
        rig.preferences().setLanguage("en");
        rig.reopen();
        const QList<Score> wins = Results(rig.store()).ownWins(sokoban::rules(), "classic");
        QCOMPARE(wins.size(), 1);
        VERIFY_CONTAINS(
            spoken(rig, "Sokoban", "First Delivery"),
            "Earned " + QLocale().toString(wins.first().finishedAt.date(), QLocale::ShortFormat));
        // Her Feast was the autopilot's.
        VERIFY_CONTAINS(spoken(rig, "Snake", "Apple Picker"), "0 / 10");
    }

    static void watchingAReplayEarnsNothing() {
        WindowRig rig;
        rig.window().watch(firstLevelSolved());
        rig.wait(10s);
        rig.press(Qt::Key_Left, Qt::AltModifier);
        VERIFY_CONTAINS(spoken(rig, "Sokoban", "First Delivery"), "Not yet");
    }

    static void aSavedGameCountsUpToItsFirstHelp() {
        WindowRig rig;
        TestSaves(rig.store(), snake::rules()).save(snakeRun("20r20uU20l20d"));
        VERIFY_CONTAINS(spoken(rig, "Snake", "World Tour"), "2 / 4");
        TestSaves(rig.store(), snake::rules()).save(snakeRun("20r20u20l20d"));
        VERIFY_CONTAINS(spoken(rig, "Snake", "World Tour"), "Earned");
    }

    static void onlyOnesOwnKeptSolutionsCount() {
        WindowRig rig;
        const sokoban::Level level = sokoban::bundledLevels().first();
        const auto keep = [&](sokoban::KeptLine::Origin origin) {
            sokoban::SolutionBook(rig.store(), level.board)
                .add(sokoban::KeptLine::from(
                    level.board, {.moves = sokoban::lettersOf(level.solution)}, origin));
        };
        using enum sokoban::KeptLine::Origin;
        for (const auto origin : {Machine, Helped, File}) {
            keep(origin);
        }
        VERIFY_CONTAINS(spoken(rig, "Sokoban", "First Delivery"), "Not yet");
        keep(Own);
        VERIFY_CONTAINS(spoken(rig, "Sokoban", "First Delivery"), "Earned");
    }

    static void eachProfileHasItsOwn() {
        WindowRig rig;
        addProfile(rig.store(), "Ann");
        Results(rig.store()).add(sokoban::rules(), firstLevelSolved());
        VERIFY_CONTAINS(spoken(rig, "Sokoban", "First Delivery"), "Earned");
        rig.click("Guest");
        rig.pick("Ann");
        QCOMPARE(rig.get<MedalList>().shelf().earned(), 0);
        QTRY_VERIFY(rig.texts().contains("0 of 43 medals"));
    }

    static void theResultsComeFirstAndAPadReachesEveryMedal() {
        WindowRig rig;
        Results(rig.store()).add(sokoban::rules(), firstLevelSolved());
        openProfile(rig);
        rig.click("Sokoban");
        QVERIFY(rig.find<HistoryPlot>() != nullptr);
        QVERIFY(rig.find<MedalList>() == nullptr);
        QTest::mouseClick(&rig.get<MedalRow>(), Qt::LeftButton);
        rig.settle();
        const auto& list = rig.get<MedalList>("Sokoban medals");
        for (int step = 0; step < 3 && !list.hasFocus(); ++step) {
            focusWalk::go(Direction::Down);
        }
        QVERIFY(list.hasFocus());
        focusWalk::go(Direction::Down);
        for (int step = 0; step < 4; ++step) {
            focusWalk::go(Direction::Right);
        }
        QCOMPARE(list.currentRow(), list.count() - 1);
    }
};

QTEST_MAIN(MedalsWindowTest)
#include "medals_window_test.moc"
