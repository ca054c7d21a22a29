#include "tests/support/stores.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::testing;

namespace {

QStringList table(Store& store) {
    QStringList rows;
    for (const Rating& player : Ratings(store, "duel").all()) {
        rows << QString("%1 %2 %3-%4-%5")
                    .arg(sqlText(player.participant.name))
                    .arg(player.points, 0, 'f', 1)
                    .arg(player.wins)
                    .arg(player.draws)
                    .arg(player.losses);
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
    static void ratingsFollowEloFrom1500() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Participant ann = addProfile(store, "Ann");
        addDuel(store, duelBetween(ann, builtIn("hard"), Outcome::Won));
        QCOMPARE(table(store), QStringList({"Ann 1516.0 1-0-0", "hard 1484.0 0-0-1"}));
        addDuel(store, duelBetween(builtIn("hard"), ann, Outcome::Drawn));
        QCOMPARE(table(store), QStringList({"Ann 1514.5 1-1-0", "hard 1485.5 0-1-1"}));
        QCOMPARE(qRound(lastDuel(store).entries[0].ratingChange * 100), 147);
    }

    static void aGuestHasNoRatingAndPlayingOneselfMovesNone() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        addDuel(store, duelBetween({}, builtIn("easy"), Outcome::Lost));
        QVERIFY(!lastDuel(store).entries[0].rating);
        addDuel(store, duelBetween(builtIn("easy"), builtIn("easy"), Outcome::Won));
        QCOMPARE(table(store), QStringList{"easy 1516.0 1-0-0"});
        QCOMPARE(duelsIn(store).ids(builtIn("easy")), QList<qint64>({2, 1}));
        QCOMPARE(duelsIn(store).ids(Participant{}), QList<qint64>{1});
    }

    static void aMatchAndItsRatingsAreStoredTogetherOrNotAtAll() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Participant ann = addProfile(store, "Ann");
        Database(store.folder().databaseFile())
            .run("CREATE TRIGGER fail BEFORE UPDATE ON participants BEGIN SELECT RAISE(FAIL, "
                 "'full'); "
                 "END");
        Saves(store, rulesOf("duel")).finish(duelBetween(ann, builtIn("hard"), Outcome::Won));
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
        addDuel(store, duelBetween(bot, ann, Outcome::Won));
        addProfile(store, "Bo");
        ann.name = "Bo";
        QVERIFY(!Profiles(store).save(ann));
        ann.name = "'); DROP TABLE results; -- %1 小安";
        QVERIFY(Profiles(store).save(ann));
        QVERIFY(lastDuel(store).entries[0].participant == bot);
        QVERIFY(lastDuel(store).entries[1].participant == ann);
        QCOMPARE(Ratings(store, "duel").of(ann).value_or(Rating{}).participant.name, ann.name);
    }

    static void matchesOutliveTheirBot() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Participant bot = addBot(store, "Rob", "rob");
        QCOMPARE(table(store), QStringList{"Rob 1500.0 0-0-0"});
        addDuel(store, duelBetween({}, bot, Outcome::Won));
        duel::roster::remove(store, bot);
        QCOMPARE(table(store), QStringList());
        QCOMPARE(lastDuel(store).entries[1].participant.name, "Rob");
        QCOMPARE(lastDuel(store).entries[1].result.outcome, Outcome::Lost);
    }

    static void deletingAMatchTakesItsReplayAndLeavesTheRatings() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const Replay replay = duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Lost);
        addDuel(store, replay);
        addDuel(store, replay);
        const QStringList ratings = table(store);
        Results(store).remove({2});
        QCOMPARE(duelsIn(store).ids(), QList<qint64>{1});
        QVERIFY(Results(store).replayOf(1) == replay && !Results(store).replayOf(2));
        QCOMPARE(table(store), ratings);
    }

    static void eachProfileHasItsOwnBestsAndSavedGames() {
        const QTemporaryDir folder;
        Store store({folder.path()}, suiteSchema());
        const GameRules fish = rulesOf("fish");
        Saves(store, fish).finish(playRandomly("fish", 1, 100'000));
        Saves(store, fish).save(playRandomly("fish", 1, 50));
        const Participant ann = addProfile(store, "Ann");
        store.setProfile(ann.id);
        QVERIFY(Results(store).ownBests(fish).isEmpty() && !Saves(store, fish).latest());
        QCOMPARE(Results(store).recordHolders(fish).size(), 1);
        Profiles(store).adoptGuestGames(ann.id);
        QCOMPARE(Results(store).ownBests(fish).at(0).profile, "Ann");
        QVERIFY(Saves(store, fish).latest() == playRandomly("fish", 1, 50));
    }
};

QTEST_GUILESS_MAIN(StoreMatchesTest)
#include "store_matches_test.moc"
