#include "app/desktop/profiles/avatar_button.h"
#include "app/desktop/profiles/history_plot.h"
#include "app/desktop/profiles/profile_menu.h"
#include "app/desktop/records/replay_page.h"
#include "common/storage/replay_format.h"
#include "tests/support/files.h"
#include "tests/support/players.h"
#include "tests/support/stores.h"

#include <QCheckBox>
#include <QLabel>
#include <QTableView>

using namespace quartet;
using namespace quartet::testing;

namespace {

void pick(WindowRig& rig, const QString& entry) {
    rig.click(rig.get<ProfileMenu>().text());
    rig.pick(entry);
}

void enterName(WindowRig& rig, const QString& name) {
    rig.press(Qt::Key_A, Qt::ControlModifier);
    WindowRig::type(name);
    rig.press(Qt::Key_Return);
}

void create(WindowRig& rig, const QString& name) {
    pick(rig, "&Add a player…");
    enterName(rig, name);
}

void scoreInSnake(WindowRig& rig) {
    rig.play("snake");
    makeProgress(rig);
    playToEnd(rig);
    rig.waitForResult();
    rig.click("Home");
}

bool isShownAsMarkup(WindowRig& rig, const QString& name) {
    return std::ranges::any_of(rig.window().findChildren<QWidget*>(), [&](const QWidget* widget) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        return (label != nullptr && label->text().contains(name) &&
                label->textFormat() != Qt::PlainText) ||
               (widget->toolTip().contains(name) && name.contains('<'));
    });
}

} // namespace

class ProfilesTest : public QObject {
    Q_OBJECT

private slots:
    static void theGuestsGamesAreOfferedOnceThereAreAny() {
        WindowRig rig;
        pick(rig, "&Add a player…");
        QVERIFY(rig.find<QCheckBox>() == nullptr);
        rig.press(Qt::Key_Escape);
        scoreInSnake(rig);
        pick(rig, "&Add a player…");
        QVERIFY(rig.get<QCheckBox>().isChecked());
    }

    static void namesThatLookLikeCodeStayText_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"<img src=x><h1>a", "';DROP TABLE scores", "%1 %L2 %n %s {0}",
                                 "#@$.#", "\"\\u0041 &lt;"}) {
            QTest::newRow(name) << name;
        }
    }

    static void namesThatLookLikeCodeStayText() {
        QFETCH(const QString, name);
        WindowRig rig;
        create(rig, name);
        const Participant player = Profiles(rig.store()).all().at(0);
        scoreInSnake(rig);
        Setup duel{rig.module("duel").rules().defaultCategory()};
        duel.participants = {player, {}};
        rig.play(duel);
        playToEnd(rig);
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), name + " wins");
        QVERIFY(!isShownAsMarkup(rig, name));
        rig.click("Home");
        rig.reopen();
        rig.click("Matches");
        QCOMPARE(cellsIn(rig.get<QTableView>(), 0), QStringList({name + " – Guest", name}));
        QVERIFY(!isShownAsMarkup(rig, name));
        QCOMPARE(Results(rig.store()).all().at(0).profile, name);
        const Replay match = Results(rig.store()).replayOf(2).value_or(Replay{});
        QCOMPARE(readReplay(writeReplay(match)).setup.participants.at(0).name, name.toStdString());
    }

    static void profilesAreCreatedSwitchedRenamedAndRemembered() {
        WindowRig rig;
        QCOMPARE(rig.get<ProfileMenu>().text(), "Guest");
        create(rig, "  <i>Tom</i> &\tJerry ");
        create(rig, "ليلى");
        pick(rig, "<i>Tom</i> && Jerry");
        pick(rig, "&My profile");
        rig.click("Name and picture…");
        enterName(rig, "小明");
        rig.reopen();
        QCOMPARE(rig.get<ProfileMenu>().text(), "小明");
        QCOMPARE(Profiles(rig.store()).all().size(), 2);
        pick(rig, "Guest");
        rig.reopen();
        QCOMPARE(rig.get<ProfileMenu>().text(), "Guest");
    }

    static void aNameMustBeNewAndNotEmpty() {
        WindowRig rig;
        addProfile(rig.store(), "Ann");
        create(rig, "  ");
        VERIFY_CONTAINS(rig.texts(), "Please enter a name.");
        for (const char* name : {"Ann", "aNN", "Guest"}) {
            enterName(rig, name);
            VERIFY_CONTAINS(rig.texts(), QString("“%1” is taken").arg(name));
        }
        WindowRig::type("y");
        QVERIFY(!rig.texts().contains("is taken"));
        rig.click("Cancel");
        QCOMPARE(Profiles(rig.store()).all().size(), 1);
    }

    static void theFirstProfileTakesTheGuestsScoresAndTheNextStartsAfresh() {
        WindowRig rig;
        scoreInSnake(rig);
        create(rig, "Ann");
        VERIFY_CONTAINS(rig.texts(), "Best score: 1");
        VERIFY_CONTAINS(rig.texts(), "Not rated yet");
        create(rig, "Bo");
        QVERIFY(!rig.texts().contains("Best score"));
        scoreInSnake(rig);
        rig.click("Leaderboard");
        QCOMPARE(cellsIn(rig.get<QTableView>(), 1).first(3), QStringList({"Ann", "Bo", ""}));
        rig.click("Watch replay");
        QCOMPARE(rig.get<ReplayPage>().controller().replay().result().score, 1);
    }

    static void theGuestsScoresCanBeLeftBehind() {
        WindowRig rig;
        scoreInSnake(rig);
        pick(rig, "&Add a player…");
        WindowRig::type("Ann");
        rig.click(rig.get<QCheckBox>().text());
        rig.click("Create");
        QVERIFY(!rig.texts().contains("Best score"));
        pick(rig, "Guest");
        VERIFY_CONTAINS(rig.texts(), "Best score: 1");
    }

    static void whoeverSignsInTakesTheSeatInTheNextDuel() {
        WindowRig rig;
        rig.play("duel");
        rig.click("Home");
        create(rig, "Ann");
        rig.press(Qt::Key_Return);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.replay().setup.participants.at(0).name, "Ann");
    }

    static void aFaceOnHomeSwitchesInOneStepToThatPlayersOwnSetUps() {
        WindowRig rig;
        for (const auto& [name, mode] : {std::pair("Ann", "Wrap"), {"Bo", "Walls"}}) {
            create(rig, name);
            rig.press(Qt::Key_Return);
            rig.click(mode);
            rig.click("Start");
            rig.click("Home");
        }
        rig.reopen();
        rig.get<AvatarButton>("Ann").click();
        rig.settle();
        QCOMPARE(rig.get<ProfileMenu>().text(), "Ann");
        rig.press(Qt::Key_Return);
        QVERIFY(rig.button("Wrap").isChecked());
    }

    static void theSetUpsThatEverybodySharedGoToWhoeverWasSignedIn() {
        const QTemporaryDir folder;
        const QString file = DataFolder{folder.path()}.settingsFile();
        writeFile(file, "profile=3\n[snake]\nmode=wrap\ndifficulty=hard\nboard=10x10\n");
        Preferences preferences(file);
        QVERIFY(preferences.lastChoice(rulesOf("snake")).category ==
                Category("snake", "wrap", Difficulty::Hard, "10x10"));
        preferences.setProfile(4);
        QCOMPARE(preferences.lastChoice(rulesOf("snake")).category.mode, "walls");
    }

    static void anAvatarIsChosenAndKept() {
        WindowRig rig;
        pick(rig, "&Add a player…");
        WindowRig::type("Ann");
        rig.get<AvatarButton>("Owl").click();
        rig.click("Create");
        rig.reopen();
        pick(rig, "&My profile");
        rig.click("Name and picture…");
        QVERIFY(rig.get<AvatarButton>("Owl").isChecked());
    }

    static void thePagePlotsTheResultsOverTime() {
        WindowRig rig;
        create(rig, "Ann");
        for (const int score : {4, 9, 6}) {
            TestSaves(rig.store(), rulesOf("snake"))
                .finish({{{"snake", "walls", Difficulty::Easy, "20x20"}},
                         {Track()},
                         {{Outcome::Lost, score, 99}}});
        }
        pick(rig, "&My profile");
        VERIFY_CONTAINS(rig.texts(), "3 games played");
        QCOMPARE(rig.button("Snake").accessibleDescription(), "Best score: 9");
        QList<double> values;
        for (const Moment& moment : rig.get<HistoryPlot>().moments()) {
            values << moment.value;
        }
        QCOMPARE(values, QList<double>({4, 9, 6}));
        rig.click("Fish");
        VERIFY_CONTAINS(rig.texts(), "Nothing to plot yet");
    }

    static void resettingOrDeletingSaysWhatWouldGoAndTakesNothingElse_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("signedIn");
        QTest::newRow("reset") << "Reset" << "Ann";
        QTest::newRow("delete") << "Delete" << "Guest";
    }

    static void resettingOrDeletingSaysWhatWouldGoAndTakesNothingElse() {
        QFETCH(const QString, action);
        QFETCH(const QString, signedIn);
        WindowRig rig;
        for (const char* name : {"Bo", "Ann"}) {
            create(rig, name);
            scoreInSnake(rig);
            rig.play("sokoban");
            makeProgress(rig);
            rig.click("Home");
        }
        const QList<Participant> both = Profiles(rig.store()).all();
        addRatedDuel(rig.store(), duelBetween(both.at(0), both.at(1), Outcome::Lost));
        pick(rig, "&My profile");
        rig.click(action + "…");
        VERIFY_CONTAINS(rig.texts(), "1 finished game, with its score and replay\n•  1 saved game");
        VERIFY_CONTAINS(rig.texts(), "1 match against another player here will stay");
        rig.press(Qt::Key_Return); // Which cancels.
        QCOMPARE(Results(rig.store()).all().size(), 3);

        rig.click(action + "…");
        rig.click(action);
        rig.reopen();
        QCOMPARE(rig.get<ProfileMenu>().text(), signedIn);
        QVERIFY(!rig.texts().contains("Best score") && !rig.texts().contains("Moves: "));
        QVERIFY(!rig.texts().contains("Rating: 1484"));
        pick(rig, "Bo");
        for (const char* kept : {"Best score: 1", "Moves: 1", "Rating: 1516"}) {
            VERIFY_CONTAINS(rig.texts(), kept);
        }
    }
};

QTEST_MAIN(ProfilesTest)
#include "profiles_test.moc"
