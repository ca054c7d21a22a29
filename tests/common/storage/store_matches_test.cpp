#include "tests/support/stores.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::testing;

namespace {

/// Of all who have played a rated match or have no fixed rating.
QStringList table(Store& store) {
    QStringList rows;
    for (const auto& [who, points, wins, draws, losses] :
         Ratings(store, rulesOf("duel")).all(duel::roster::participants(store))) {
        if (who.id != 0 || wins + draws + losses > 0) {
            rows << QString("%1 %2 %3-%4-%5")
                        .arg(sqlText(who.name))
                        .arg(points, 0, 'f', 1)
                        .arg(wins)
                        .arg(draws)
                        .arg(losses);
        }
    }
    return rows;
}

Match lastDuel(Store& store) {
    return duelsIn(store).find(duelsIn(store).ids()).at(0);
}

} // namespace

class StoreMatchesTest : public QObject {
    Q_OBJECT

private slots:
    static void ratingsFollowEloFrom1500AndABuiltInBotsIsFixed() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Participant ann = addProfile(store, "Ann");
        addRatedDuel(store, duelBetween(ann, builtIn("hard"), Outcome::Won));
        QCOMPARE(table(store), QStringList({"hard 1610.0 0-0-1", "Ann 1520.9 1-0-0"}));
        addRatedDuel(store, duelBetween(builtIn("hard"), ann, Outcome::Drawn));
        QCOMPARE(table(store), QStringList({"hard 1610.0 0-1-1", "Ann 1524.9 1-1-0"}));
        QCOMPARE(qRound(lastDuel(store).entries[1].ratingChange * 10), 40);
    }

    static void aGuestHasNoRatingAndPlayingOneselfMovesNone() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        addRatedDuel(store, duelBetween({}, builtIn("easy"), Outcome::Lost));
        QVERIFY(!lastDuel(store).entries[0].rating);
        addRatedDuel(store, duelBetween(builtIn("easy"), builtIn("easy"), Outcome::Won));
        QCOMPARE(table(store), QStringList{"easy 950.0 1-0-0"});
        QCOMPARE(duelsIn(store).ids({builtIn("easy")}), QList<qint64>({2, 1}));
        QCOMPARE(duelsIn(store).ids({Participant{}}), QList<qint64>{1});
    }

    static void aMatchAndItsRatingsAreStoredTogetherOrNotAtAll() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Participant ann = addProfile(store, "Ann");
        Database(store.folder().databaseFile())
            .run("CREATE TRIGGER fail BEFORE UPDATE ON participants BEGIN SELECT RAISE(FAIL, "
                 "'full'); "
                 "END");
        TestSaves(store, rulesOf("duel")).finish(duelBetween(ann, builtIn("hard"), Outcome::Won));
        QVERIFY(store.problem());
        QCOMPARE(table(store), QStringList{"Ann 1500.0 0-0-0"});
        QVERIFY(Results(store).all().isEmpty() && duelsIn(store).ids().isEmpty());
    }

    static void matchesFollowARename() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        Participant ann = addProfile(store, "Ann");
        const Participant bot = addBot(store, "Rob", "rob");
        QCOMPARE(bot.id, ann.id);
        addRatedDuel(store, duelBetween(bot, ann, Outcome::Won));
        addProfile(store, "Bo");
        ann.name = "Bo";
        QVERIFY(!Profiles(store).save(ann));
        ann.name = "'); DROP TABLE results; -- %1 小安";
        QVERIFY(Profiles(store).save(ann));
        QVERIFY(lastDuel(store).entries[0].participant == bot);
        QVERIFY(lastDuel(store).entries[1].participant == ann);
    }

    static void matchesOutliveTheirBot() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Participant bot = addBot(store, "Rob", "rob");
        QCOMPARE(table(store), QStringList{"Rob 1500.0 0-0-0"});
        addRatedDuel(store, duelBetween({}, bot, Outcome::Won));
        duel::roster::remove(store, bot);
        QCOMPARE(table(store), QStringList());
        QCOMPARE(lastDuel(store).entries[1].participant.name, "Rob");
        QCOMPARE(lastDuel(store).entries[1].result.outcome, Outcome::Lost);
    }

    static void deletingAMatchTakesItsReplayAndCorrectsEveryRatingAfterIt() {
        const QTemporaryDir folder;
        Store store({folder.filePath("all")}, suiteSchema());
        Store without({folder.filePath("without")}, suiteSchema());
        for (Store* each : {&store, &without}) {
            const Participant ann = addProfile(*each, "Ann");
            const Participant bo = addProfile(*each, "Bo");
            if (each == &store) {
                addRatedDuel(*each, duelBetween(ann, builtIn("expert"), Outcome::Won));
            }
            addRatedDuel(*each, duelBetween(ann, bo, Outcome::Lost));
        }
        QVERIFY(table(store) != table(without));
        Results(store).remove({1});
        QVERIFY(!Results(store).replayOf(1) && Results(store).replayOf(2));
        QCOMPARE(table(store), table(without));
    }

    static void matchesByCommandAreStoredAndRateNobody() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        addDuel(store, duelBetween(addBot(store, "Rob", "rob"), builtIn("easy"), Outcome::Lost));
        QCOMPARE(duelsIn(store).ids().size(), 1);
        QCOMPARE(table(store), QStringList{"Rob 1500.0 0-0-0"});
    }

    static void aNewBotInheritsNothingFromItsNamesake() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Participant former = addBot(store, "Rob", "rob");
        addRatedDuel(store, duelBetween(former, builtIn("hard"), Outcome::Won));
        duel::roster::remove(store, former);
        QVERIFY(duelsIn(store).ids({addBot(store, "Rob", "rob")}).isEmpty());
        QCOMPARE(table(store), QStringList({"hard 1610.0 0-0-1", "Rob 1500.0 0-0-0"}));
    }

    static void matchesBetweenBotsAreNobodys() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Replay match = duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Lost);
        addDuel(store, match);
        addRatedDuel(store, match);
        Profiles(store).adoptGuestGames(addProfile(store, "Ann").id);
        QCOMPARE(Results(store).all().at(0).profile, "");
        QCOMPARE(Results(store).all().at(1).profile, "");
    }

    static void aSavedMatchThatTwoWindowsFinishIsRatedOnce() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Replay whole = duelBetween(addProfile(store, "Ann"), builtIn("hard"), Outcome::Won);
        TestSaves(store, rulesOf("duel")).save(playRandomly("duel", 1, 1));
        std::array claims{SaveClaim(store, rulesOf("duel"), whole.setup.category),
                          SaveClaim(store, rulesOf("duel"), whole.setup.category)};
        for (SaveClaim& claim : claims) {
            claim.continueFound();
            claim.finish(whole);
        }
        QCOMPARE(duelsIn(store).ids().size(), 2);
        QCOMPARE(table(store).last(), "Ann 1520.9 1-0-0");
    }

    static void aLongHistoryGivesTheSameRatingsFromItsCache() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Participant ann = addProfile(store, "Ann");
        const std::array matches{duelBetween(ann, builtIn("hard"), Outcome::Won),
                                 duelBetween(ann, builtIn("medium"), Outcome::Lost)};
        for (std::size_t match = 0; match < 502; ++match) {
            addRatedDuel(store, matches.at(match % 2));
        }
        Results(store).remove({1});
        const QStringList workedOut = table(store);
        QVERIFY(store.flush());
        QCOMPARE(Database(store.folder().databaseFile()).value("SELECT MIN(through) FROM ratings"),
                 502);
        QCOMPARE(table(store), workedOut);
    }

    static void eachProfileHasItsOwnBestsAndSavedGames() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const GameRules fish = rulesOf("fish");
        TestSaves(store, fish).finish(playRandomly("fish", 1, 100'000));
        TestSaves(store, fish).save(playRandomly("fish", 1, 50));
        const Participant ann = addProfile(store, "Ann");
        store.setProfile(ann.id);
        QVERIFY(Results(store).ownBests(fish).isEmpty() && !Saves(store, fish).latest());
        QCOMPARE(Results(store).categories(fish).size(), 1);
        Profiles(store).adoptGuestGames(ann.id);
        QCOMPARE(Results(store).ownBests(fish).at(0).profile, "Ann");
        QVERIFY(Saves(store, fish).latest() == playRandomly("fish", 1, 50));
    }
};

QTEST_GUILESS_MAIN(StoreMatchesTest)
#include "store_matches_test.moc"
