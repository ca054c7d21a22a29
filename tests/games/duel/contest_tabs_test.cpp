#include "app/desktop/records/replay_page.h"
#include "games/duel/arena/tournament_store.h"
#include "games/duel/workshop/ratio_plot.h"
#include "games/duel/workshop/seed_box.h"
#include "games/duel/workshop/standings_model.h"
#include "tests/games/duel/workshop.h"

#include <QComboBox>
#include <QSpinBox>

using namespace quartet;
using namespace quartet::duel;
using namespace quartet::testing;

namespace {

/// With a bot that forfeits every game at once.
struct DudWorkshop : Workshop {
    explicit DudWorkshop(const QString& tab, const QString& command = scriptedCommand({"fail"}))
        : Workshop("Dud", command) {
        click(tab);
    }

    bool playTo(const QString& text, const QString& button = "Start") {
        click(button);
        return awaitText(text) && awaitButton("Start");
    }

    /// A tournament of four games against the easy bot, of which the second has been played.
    TournamentLog beginElsewhere() {
        const Tournament plan{.entrants = roster::entrants(store()).first(2), .gamesPerPair = 4};
        TournamentLog log(store(), plan, {"Dud", "easy"});
        if (const auto match = playMatch({{plan.entrants[1], plan.entrants[0]}})) {
            log.add(plan.pairing(1), *match);
        }
        return log;
    }
};

} // namespace

class ContestTabsTest : public QObject {
    Q_OBJECT

private slots:
    static void aComparisonEndsInPlainWords() {
        DudWorkshop rig("Compare");
        rig.fill<QDoubleSpinBox>("Lead that counts", "50");
        QVERIFY(rig.playTo("Dud is weaker than Easy bot."));
        VERIFY_CONTAINS(rig.texts(), "40 games: 0 won, 0 drawn, 40 lost");
        VERIFY_CONTAINS(rig.texts(), "Dud's program crashed.");
        QVERIFY(rig.get<RatioPlot>().accessibleDescription().toDouble() < -2.94);
        QVERIFY(duelsIn(rig.store()).ids().size() >= 40);

        rig.choose("New bot", "Easy bot");
        rig.choose("Old bot", "Dud");
        VERIFY_CONTAINS(rig.texts(), "No games yet");
        QVERIFY(rig.playTo("Easy bot is stronger than Dud."));
        rig.fill<QSpinBox>("Games at most", "5");
        QVERIFY(rig.playTo("too few to tell"));
        VERIFY_CONTAINS(rig.texts(), "4 games: 4 won");
    }

    static void optionsThatMakeNoSenseAreExplained() {
        DudWorkshop rig("Compare");
        const auto refusal = [&] {
            rig.click("Start");
            const QString text = rig.texts();
            rig.press(Qt::Key_Escape);
            return text;
        };
        rig.click("More options");
        rig.choose("Rules", "Classic");
        rig.click("More options");
        QVERIFY(rig.button("More options (1)").isEnabled());
        VERIFY_CONTAINS(refusal(), "only the Arena rules");
        rig.fill<QDoubleSpinBox>("Lead that does not", "20");
        VERIFY_CONTAINS(refusal(), "must be greater");
        QCOMPARE(duelsIn(rig.store()).ids().size(), 0);
    }

    static void aGauntletIsKeptWithEveryOption() {
        DudWorkshop rig("Tournament");
        rig.click("Medium bot");
        rig.click("Hard bot");
        rig.choose("Players", "Gauntlet: Easy bot");
        rig.fill<QSpinBox>("Games for each pair", "2");
        rig.choose("Maps", "Botzone's shapes");
        rig.fill<SeedBox>("Seed", "12345678901234567890");
        rig.click("More options");
        rig.choose("Limits", "Botzone's");
        rig.fill<QSpinBox>("Time a turn", "2");
        rig.fill<QSpinBox>("Memory", "300");
        rig.fill<QSpinBox>("Games at once", "3");
        QVERIFY(rig.playTo("Tournament 1: 4 of 4 played"));

        const KeptTournament kept = findTournament(rig.store(), 1);
        QCOMPARE(kept.names, (QStringList{"easy", "Dud", "expert"}));
        QVERIFY(kept.isFinished() && kept.plan.isGauntlet);
        QCOMPARE(kept.plan.maps, MapChoice::botzone());
        QCOMPARE(kept.plan.seed, 12345678901234567890U);
        QCOMPARE(kept.plan.jobs, 3);
        const Entrant& dud = kept.plan.entrants.at(1);
        QVERIFY(dud.hasBotzoneLimits);
        QCOMPARE(dud.program.moveLimit, 2ms);
        QCOMPARE(dud.program.memoryMib, 300);
    }

    static void aKeptTournamentIsOpenedResumedExportedWatchedAndDeleted() {
        DudWorkshop rig("Tournament");
        rig.beginElsewhere();
        rig.click("History");
        QCOMPARE(rig.cells("History", 3), {"1 / 4"});
        rig.click("Open");
        QVERIFY(rig.playTo("Tournament 1: 4 of 4 played", "Resume"));
        QCOMPARE(rig.cells("Standings", StandingsModel::NameColumn).first(), "1  Easy bot");
        QCOMPARE(duelsIn(rig.store()).ids().size(), 4);

        rig.click("Export…");
        rig.chooseFile(rig.folder.filePath("cup"));
        VERIFY_CONTAINS(contentsOf(rig.folder.filePath("cup.html")), "<td>Dud</td>");
        rig.click("Export…");
        rig.chooseFile(rig.folder.filePath("cup.txt"));
        VERIFY_CONTAINS(rig.texts(), "must end in .json, .csv or .html");
        rig.press(Qt::Key_Escape);

        rig.click("Games");
        QCOMPARE(rig.cells("Games", 0), (QStringList{"Dud", "Easy bot", "Dud", "Easy bot"}));
        rig.click("Watch");
        QVERIFY(rig.find<ReplayPage>() != nullptr);
        rig.press(Qt::Key_Escape);

        rig.click("History");
        rig.click("Delete…");
        rig.click("Delete");
        QVERIFY(rig.cells("History", 0).isEmpty());
        QVERIFY(!rig.texts().contains("Tournament 1"));
        QCOMPARE(duelsIn(rig.store()).ids().size(), 4);
    }

    static void aListOfBotsIsWideEnoughForTheLongestName() {
        Workshop rig(QString(Participant::longestName, 'W'), scriptedCommand({"fail"}));
        rig.click("Tournament");
        auto& box = rig.get<QComboBox>("Players");
        QTest::mouseClick(&box, Qt::LeftButton);
        QVERIFY(box.view()->width() > box.fontMetrics().horizontalAdvance(box.itemText(1)));
        box.hidePopup();
    }

    static void theLaddersOpponentsCanPlayToo() {
        DudWorkshop rig("Tournament");
        for (const char* player : {"Easy bot", "Medium bot", "Hard bot", "Expert bot", "Pip"}) {
            rig.click(player);
        }
        QVERIFY(rig.playTo("Tournament 1: 4 of 4 played"));
        QCOMPARE(findTournament(rig.store(), 1).names, (QStringList{"Dud", "pip"}));
    }

    static void aBotThatHasChangedIsNamedBeforeResuming() {
        const QTemporaryDir sources;
        const QString program = sources.filePath("dud.exe");
        copyScriptedBot(program);
        DudWorkshop rig("Tournament", roster::joinCommand({program}));
        rig.beginElsewhere();
        const auto isWarnedOnOpening = [&] {
            rig.click("History");
            rig.click("Open");
            return rig.texts().contains("Changed since this tournament began: Dud.");
        };
        QVERIFY(!isWarnedOnOpening());
        changeProgram(program);
        QVERIFY(isWarnedOnOpening());
    }

    static void oneThatIsBeingPlayedElsewhereIsNeitherResumedNorDeleted() {
        DudWorkshop rig("Tournament");
        const TournamentLog elsewhere = rig.beginElsewhere();
        rig.click("History");
        rig.click("Delete…");
        rig.click("Delete");
        VERIFY_CONTAINS(rig.texts(), "is being played");
        rig.press(Qt::Key_Escape);
        rig.click("Open");
        rig.click("Resume");
        QVERIFY(rig.awaitText("is being played"));
        QCOMPARE(findTournament(rig.store(), 1).games.size(), 1);
    }

    static void aGameStillCountsWhenItsMatchHasBeenDeleted() {
        DudWorkshop rig("Tournament");
        rig.beginElsewhere();
        Results(rig.store()).remove(duelsIn(rig.store()).ids());
        rig.click("History");
        rig.click("Open");
        rig.click("Games");
        QCOMPARE(rig.cells("Games", 2), {"Easy bot"});
        QVERIFY(!rig.button("Watch").isEnabled());
    }
};

QTEST_MAIN(ContestTabsTest)
#include "contest_tabs_test.moc"
