#include "tests/games/trio/rules.h"
#include "tests/support/contract.h"
#include "tests/support/players.h"

#include <QTableView>

using namespace quartet;
using namespace quartet::testing;

/// What three seats ask of the core, beyond the contract tests.
class TrioTest : public QObject {
    Q_OBJECT

private slots:
    static void aRatedMatchShowsAndRatesAllThreeSeats() {
        ContractRig rig;
        rig.preferences().setProfile(addProfile(rig.store(), "Ann").id);
        rig.reopen();
        rig.play("trio", [](Category& category) { category.mode = trio::cupMode; });
        makeProgress(rig);
        playToEnd(rig);
        QCOMPARE(rig.replay().tracks.at(2).toText(), "60d");
        rig.waitForResult();
        VERIFY_CONTAINS(rig.texts(), "Ann\nRating +16\n1516");
        VERIFY_CONTAINS(rig.texts(), "Bot up\nFixed rating\n1500");
        VERIFY_CONTAINS(rig.texts(), "Bot down\nFixed rating\n1500");

        rig.click("Home");
        rig.click("Leaderboard");
        QCOMPARE(cellsIn(rig.get<QTableView>(), 2).first(4),
                 QStringList({"1516", "1500", "1500", "–"}));
        rig.click("Duel");
        QCOMPARE(cellsIn(rig.get<QTableView>(), 2).count("1500"), 1);
    }

    static void everyPersonAtTheTableEntersTheRecords() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        Replay replay = playRandomly(trio::rules(), 1, 1000);
        replay.setup.participants = {addProfile(store, "Ann"), builtIn("up"),
                                     addProfile(store, "Bo")};
        replay.results = {{Outcome::Lost, 10}, {Outcome::Won, 30}, {Outcome::Lost, 20}};
        TestSaves(store, trio::rules()).finish(replay);

        QStringList lines;
        for (const Score& score : Results(store).top(trio::rules(), replay.setup.category, 10)) {
            lines << score.profile + ' ' + QString::number(score.result.score);
        }
        QCOMPARE(lines, QStringList({"Bo 20", "Ann 10"}));
        store.setProfile(replay.setup.participants.back().id);
        QCOMPARE(Results(store).ownBests(trio::rules()).at(0).result.score, 20);
        QCOMPARE(Matches(store, "trio").find(replay).value_or(Match{}).entries.size(), 3);
    }
};

QTEST_MAIN(TrioTest)
#include "trio_test.moc"
