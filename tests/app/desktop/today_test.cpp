#include "app/desktop/today/calendar.h"
#include "app/desktop/today/daily_card.h"
#include "app/desktop/today/today_page.h"
#include "common/core/daily_code.h"
#include "games/snake/ai/daily.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/rules/rules.h"
#include "tests/support/window_rig.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>

using namespace quartet;
using namespace quartet::testing;

namespace {

/// The rig's today.
constexpr Day monday = 2030y / 1 / 7;

QString codeOf(int game, Day day) {
    return QString::fromStdString(DailyCode{game, day}.text());
}

void clickNamed(WindowRig& rig, const QString& name) {
    QTest::mouseClick(&rig.get<QAbstractButton>(name), Qt::LeftButton);
    rig.settle();
}

DayButton& dayButton(WindowRig& rig, QDate date) {
    return rig.get<DayButton>(QLocale().toString(date, QLocale::LongFormat));
}

QDate chosenDate(WindowRig& rig) {
    const auto days = rig.window().findChildren<DayButton*>();
    return (*std::ranges::find_if(days, &DayButton::isChecked))->date();
}

QString playing(WindowRig& rig) {
    const Category category = rig.replay().setup.category;
    return QString::fromStdString(category.game + ' ' + category.option(dayOption));
}

/// By the keys, with the solution that came with the set-up.
void playSolution(WindowRig& rig, std::size_t from = 0, std::size_t count = std::string::npos) {
    for (const char move : rig.replay().setup.solution.substr(from, count)) {
        rig.press(directionFromLetter(Action{move}).value_or(Direction::Up));
        rig.wait(250ms, 50ms);
    }
}

void enterCode(WindowRig& rig, const QString& text) {
    auto& field = rig.get<QLineEdit>("Code");
    field.setFocus();
    field.clear();
    WindowRig::type(text);
    rig.press(Qt::Key_Return);
}

} // namespace

class TodayTest : public QObject {
    Q_OBJECT

private slots:
    static void eachCardOpensTheGameThatItsModeDoes() {
        WindowRig rig;
        for (const char* game : {"snake", "duel", "fish", "sokoban"}) {
            rig.click("Today");
            clickNamed(rig, rig.module(game).name() + ": Play");
            QCOMPARE(playing(rig), QString(game) + " 2030-01-07");
            VERIFY_CONTAINS(rig.texts(), "Daily · 7 Jan 2030");
            QVERIFY(rig.preferences().lastChoice(rig.module(game).rules()).category.mode !=
                    "daily");
            const Setup fromCard = rig.replay().setup;
            rig.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(rig.find<TodayPage>());
            QCOMPARE(rig.runningTimers(), 0);

            rig.press(Qt::Key_Escape);
            rig.play(game, [](Category& category) { category.mode = "daily"; });
            QVERIFY(rig.replay().setup == fromCard);
            rig.press(Qt::Key_Left, Qt::AltModifier);
        }
    }

    static void aDuelIsLeftTakenUpWonAndShared() {
        WindowRig rig;
        rig.click("Today");
        rig.press(Qt::Key_Right); // To the button that copies.
        rig.press(Qt::Key_Return);
        QCOMPARE(QApplication::clipboard()->text(), codeOf(0, monday));
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Return);
        playSolution(rig, 0, 9);
        rig.reopen();
        VERIFY_CONTAINS(rig.texts(), "Daily · 7 Jan 2030");
        rig.click("Today");
        clickNamed(rig, "Duel: Continue");
        QCOMPARE(rig.steps(), 9);
        playSolution(rig, 9);
        QCOMPARE(rig.replay().result().outcome, Outcome::Won);
        const QString result = QString("Won · Turns: %1").arg(rig.steps());
        const QString line =
            "Quartet Duel · 2030-01-07 · " + result + " · Code " + codeOf(1, monday);
        rig.waitForResult();
        rig.wait(1s);
        rig.click("Copy result");
        QCOMPARE(QApplication::clipboard()->text(), line);
        QVERIFY(rig.button("Copied").isVisible());
        QApplication::clipboard()->clear();

        rig.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(rig.get<DailyCard>("Duel").isAncestorOf(QApplication::focusWidget()));
        VERIFY_CONTAINS(QApplication::focusWidget()->accessibleDescription(), result);
        QCOMPARE(dayButton(rig, {2030, 1, 7}).accessibleDescription(), "Won: Duel");
        clickNamed(rig, "Duel: Copy result");
        QCOMPARE(QApplication::clipboard()->text(), line);

        WindowRig friends;
        friends.setToday({2030, 1, 6});
        friends.click("Today");
        friends.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(playing(friends), "duel 2030-01-07");
    }

    static void eachGamesHelpNamesWhatItOffers() {
        WindowRig rig;
        for (const auto& [game, hasGhosts] : {std::pair("fish", true), {"sokoban", false}}) {
            rig.play(game, [](Category& category) { category.mode = "daily"; });
            rig.press(Qt::Key_F1);
            VERIFY_CONTAINS(rig.texts(), "a new game each day");
            VERIFY_CONTAINS(rig.texts(), "medals");
            QCOMPARE(rig.texts().contains("ghost"), hasGhosts);
            rig.press(Qt::Key_Escape);
        }
    }

    static void aLostTryLeavesTheSameGameOpen() {
        WindowRig rig;
        rig.click("Today");
        clickNamed(rig, "Snake: Play");
        const Setup first = rig.replay().setup;
        Session lost(snake::rules(), first);
        Replay replay = lost.replay();
        replay.results = {{Outcome::Lost, 3, 99}};
        TestSaves(rig.store(), snake::rules()).finish(replay);
        rig.click("Days");
        QCOMPARE(dayButton(rig, {2030, 1, 7}).accessibleDescription(), "");
        clickNamed(rig, "Snake: Play");
        QVERIFY(rig.replay().setup == first);
    }

    static void winsBelongToTheirProfileAndOutlastMissedDays() {
        WindowRig rig;
        const Setup setup = snake::dailySetup(monday);
        Session session(snake::rules(), setup);
        session.seat(
            0, std::make_shared<snake::LevelPlayer>(snake::stepLength(setup.category), setup.seed));
        session.run();
        TestSaves(rig.store(), snake::rules()).finish(session.replay());
        addProfile(rig.store(), "Ann");
        rig.setToday({2030, 1, 20});
        rig.click("Today");
        QCOMPARE(dayButton(rig, {2030, 1, 7}).accessibleDescription(), "Won: Snake");
        VERIFY_CONTAINS(rig.texts(), "Won this month: 1");
        rig.click("Guest");
        rig.pick("Ann");
        QCOMPARE(dayButton(rig, {2030, 1, 7}).accessibleDescription(), "");
    }

    static void aLevelThatWasSolvedFromTheSetupDialogCounts() {
        WindowRig rig;
        rig.play("sokoban", [](Category& category) { category.mode = "daily"; });
        playSolution(rig);
        rig.waitForResult();
        rig.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(dayButton(rig, {2030, 1, 7}).accessibleDescription(), "Won: Sokoban");
    }

    static void theCalendarGoesBackButNeverAhead() {
        WindowRig rig;
        rig.click("Today");
        QVERIFY(!dayButton(rig, {2030, 1, 8}).isEnabled());
        QVERIFY(!rig.get<QPushButton>("Next month").isEnabled());
        dayButton(rig, {2030, 1, 7}).setFocus();
        for (const auto& [key, date] : {std::pair(Qt::Key_Right, QDate(2030, 1, 7)),
                                        {Qt::Key_Up, {2029, 12, 31}},
                                        {Qt::Key_Left, {2029, 12, 30}},
                                        {Qt::Key_PageUp, {2029, 11, 30}},
                                        {Qt::Key_Home, {2030, 1, 7}}}) {
            rig.press(key);
            QCOMPARE(chosenDate(rig), date);
            QVERIFY(dayButton(rig, date).hasFocus());
        }
        clickNamed(rig, "Previous month");
        QTest::mouseClick(&dayButton(rig, {2029, 12, 24}), Qt::LeftButton);
        clickNamed(rig, "Sokoban: Play");
        QCOMPARE(playing(rig), "sokoban 2029-12-24");
        rig.click("Days");
        QCOMPARE(chosenDate(rig), QDate(2029, 12, 24));
        rig.click("Back to today");
        QCOMPARE(chosenDate(rig), QDate(2030, 1, 7));
    }

    static void thePageTurnsAtTheFirstKeyAfterMidnight() {
        WindowRig rig;
        rig.click("Today");
        rig.setToday({2030, 1, 8});
        rig.press(Qt::Key_Down);
        QCOMPARE(chosenDate(rig), QDate(2030, 1, 8));
        VERIFY_CONTAINS(rig.texts(), codeOf(0, 2030y / 1 / 8));
    }

    static void aCodeOpensItsGameHoweverItIsWritten() {
        const QString code = codeOf(2, 2029y / 5 / 1);
        QString wide;
        for (const QChar character : code) {
            wide += QChar(character.unicode() - u'!' + u'！');
        }
        WindowRig rig;
        for (const QString& typed :
             {code.toLower().remove('-'), wide, ' ' + QString(code).replace("-", " – "),
              "我赢了！代码" + code + "。"}) {
            rig.press(Qt::Key_2, Qt::ControlModifier);
            enterCode(rig, typed);
            QCOMPARE(playing(rig), "fish 2029-05-01");
        }
    }

    static void aWrongCodeIsRefusedAndLeftToBeMended() {
        WindowRig rig;
        rig.click("Today");
        const QString wrong = codeOf(0, monday).replace(0, 1, 'Z');
        for (const auto& [typed, cause] : {std::pair(wrong, "has a mistake in it"),
                                           {"ABC", "six letters and digits"},
                                           {codeOf(6, monday), "no game that this Quartet has"}}) {
            enterCode(rig, typed);
            VERIFY_CONTAINS(rig.texts(), cause);
            QCOMPARE(rig.get<QLineEdit>("Code").text(), typed);
        }
    }
};

QTEST_MAIN(TodayTest)
#include "today_test.moc"
