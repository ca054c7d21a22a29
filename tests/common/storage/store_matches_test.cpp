#include "common/storage/database.h"
#include "games/catalogue.h"
#include "tests/support/matches.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::testing;

namespace {

QStringList table(Store& store) {
    QStringList rows;
    for (const Player& player : store.players()) {
        rows << QString("%1 %2 %3-%4-%5")
                    .arg(player.name())
                    .arg(player.rating, 0, 'f', 1)
                    .arg(player.wins)
                    .arg(player.draws)
                    .arg(player.losses);
    }
    return rows;
}

} // namespace

class StoreMatchesTest : public QObject {
    Q_OBJECT

private slots:
    static void ratingsFollowEloFrom1500() {
        const QTemporaryDir folder;
        Store store({folder.path()});
        const Participant ann = addProfile(store, "Ann");
        store.addMatch(duelBetween(ann, builtIn("hard"), Outcome::Won));
        QCOMPARE(table(store), QStringList({"Ann 1516.0 1-0-0", "hard 1484.0 0-0-1"}));
        store.addMatch(duelBetween(builtIn("hard"), ann, Outcome::Drawn));
        QCOMPARE(table(store), QStringList({"Ann 1514.5 1-1-0", "hard 1485.5 0-1-1"}));
        QCOMPARE(qRound(store.lastMatch().value_or(Match{}).seats[0].ratingChange * 100), 147);
    }

    static void aGuestHasNoRatingAndPlayingOneselfMovesNone() {
        const QTemporaryDir folder;
        Store store({folder.path()});
        store.addMatch(duelBetween({}, builtIn("easy"), Outcome::Lost));
        QVERIFY(!store.lastMatch().value_or(Match{}).seats[0].rating);
        store.addMatch(duelBetween(builtIn("easy"), builtIn("easy"), Outcome::Won));
        QCOMPARE(table(store), QStringList{"easy 1516.0 1-0-0"});
        QCOMPARE(store.matchIds(builtIn("easy")), QList<qint64>({2, 1}));
        QCOMPARE(store.matchIds(Participant{}), QList<qint64>{1});
    }

    static void aMatchAndItsRatingsAreStoredTogetherOrNotAtAll() {
        const QTemporaryDir folder;
        Store store({folder.path()});
        const Participant ann = addProfile(store, "Ann");
        Database(store.folder().databaseFile())
            .run("CREATE TRIGGER fail BEFORE INSERT ON matches BEGIN SELECT RAISE(FAIL, 'full'); "
                 "END");
        store.endGame(rulesOf("duel"), duelBetween(ann, builtIn("hard"), Outcome::Won));
        QVERIFY(store.problem());
        QCOMPARE(table(store), QStringList{"Ann 1500.0 0-0-0"});
        QVERIFY(store.allScores().isEmpty() && !store.lastMatch());
    }

    static void matchesFollowARenameAndOutliveTheirPlayer() {
        const QTemporaryDir folder;
        Store store({folder.path()});
        Player player{addProfile(store, "Ann")};
        store.addMatch(duelBetween({}, player.participant, Outcome::Won));
        addProfile(store, "Bo");
        player.participant.name = "Bo";
        QVERIFY(!store.savePlayer(player));
        player.participant.name = "'); DROP TABLE matches; -- %1 小安";
        QVERIFY(store.savePlayer(player));
        store.removePlayer(player.participant.id);
        QCOMPARE(store.matches({1}).at(0).seats[1].participant.name, player.participant.name);
    }

    static void deletingAMatchTakesItsReplayAndLeavesTheRatings() {
        const QTemporaryDir folder;
        Store store({folder.path()});
        const Replay record = duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Lost);
        store.addMatch(record);
        store.addMatch(record);
        const QStringList ratings = table(store);
        store.removeMatches({2});
        QCOMPARE(store.matchIds(), QList<qint64>{1});
        QVERIFY(store.replayOf(1) == record && !store.replayOf(2));
        QCOMPARE(table(store), ratings);
    }

    static void eachProfileHasItsOwnBestsAndSavedGames() {
        const QTemporaryDir folder;
        Store store({folder.path()});
        const GameRules fish = rulesOf("fish");
        store.endGame(fish, playRandomly("fish", 1, 100'000));
        store.saveGame(fish, playRandomly("fish", 1, 50));
        const Participant ann = addProfile(store, "Ann");
        store.setProfile(ann.id);
        QVERIFY(store.bestScores(fish).isEmpty() && !store.latestSavedGame(fish));
        QCOMPARE(store.recordHolders(fish).size(), 1);
        store.adoptGuestGames(ann.id);
        QCOMPARE(store.bestScores(fish).at(0).profile, "Ann");
        QVERIFY(store.latestSavedGame(fish) == playRandomly("fish", 1, 50));
    }
};

QTEST_GUILESS_MAIN(StoreMatchesTest)
#include "store_matches_test.moc"
