#include "common/storage/database.h"
#include "common/storage/store.h"
#include "games/catalogue.h"
#include "tests/support/random_play.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::testing;

namespace {

Replay finished(Category category, int score, int effort = 0) {
    return {{std::move(category)}, {}, {Outcome::Lost, score, effort}};
}

QList<int> pointsOf(const QList<Score>& scores) {
    QList<int> points;
    for (const Score& score : scores) {
        points << score.standing.score;
    }
    return points;
}

QVariant firstValue(const DataFolder& folder, const QString& sql) {
    Database database(folder.databaseFile());
    QSqlQuery query = database.run(sql);
    return query.next() ? query.value(0) : QVariant();
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    static void aNewDatabaseHasAVersionAndAWriteAheadLog() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.filePath("not/there/yet")};
        QVERIFY(!Store(folder).problem());
        QCOMPARE(firstValue(folder, "PRAGMA user_version"), 1);
        QCOMPARE(firstValue(folder, "PRAGMA journal_mode"), "wal");
    }

    static void everyCategoryHasItsOwnTable() {
        const QTemporaryDir scratch;
        Store store({scratch.path()});
        const GameRules snake = rulesOf("snake");
        const Category usual{"snake", "walls", Difficulty::Easy, "20x20"};
        for (const int score : {3, 9, 1, 7}) {
            store.endGame(snake, finished(usual, score));
        }
        store.endGame(snake, finished({"snake", "wrap", Difficulty::Easy, "20x20"}, 20));
        store.endGame(snake, finished({"snake", "walls", Difficulty::Hard, "20x20"}, 30));
        store.endGame(snake, finished({"snake", "walls", Difficulty::Easy, "10x10"}, 40));
        store.endGame(rulesOf("fish"), finished({"fish", "classic", Difficulty::Easy}, 50));

        QCOMPARE(pointsOf(store.topScores(snake, usual, 3)), QList({9, 7, 3}));
        QCOMPARE(pointsOf(store.bestScores(snake)), QList({40, 30, 20, 9}));
        QCOMPARE(store.allScores().size(), 8);
    }

    static void aPuzzleRanksByFewestMovesThenPushes() {
        const QTemporaryDir scratch;
        Store store({scratch.path()});
        const GameRules sokoban = rulesOf("sokoban");
        const Category level{"sokoban", "classic", Difficulty::Easy, "it's; -- a board"};
        for (const auto& [moves, pushes] : {std::pair{30, 5}, {20, 9}, {20, 7}}) {
            store.endGame(sokoban, finished(level, moves, pushes));
        }
        const QList<Score> top = store.topScores(sokoban, level, 10);
        QCOMPARE(pointsOf(top), QList({20, 20, 30}));
        QCOMPARE(top[0].standing.effort, 7);
        QVERIFY(sokoban.isBetter(top[0].standing, top[1].standing));
        QVERIFY(sokoban.isBetter(top[1].standing, top[2].standing));
    }

    static void savingAgainAppends() {
        const QTemporaryDir scratch;
        Store store({scratch.path()});
        const GameRules fish = rulesOf("fish");
        for (const int steps : {40, 41, 120}) {
            store.saveGame(fish, playRandomly("fish", 1, steps));
        }
        QVERIFY(store.latestSavedGame(fish) == playRandomly("fish", 1, 120));
        QCOMPARE(firstValue(store.folder(), "SELECT group_concat(first_step) FROM saved_inputs"),
                 "0,40,41");
    }

    static void twoWindowsSavingInOneSlotNeverMixTheirGames() {
        const QTemporaryDir scratch;
        Store first({scratch.path()});
        Store second({scratch.path()});
        const GameRules fish = rulesOf("fish");
        for (const int steps : {100, 150, 200}) {
            first.saveGame(fish, playRandomly("fish", 1, steps));
            QVERIFY(first.latestSavedGame(fish) == playRandomly("fish", 1, steps));
            second.saveGame(fish, playRandomly("fish", 2, steps + 10));
            QVERIFY(second.latestSavedGame(fish) == playRandomly("fish", 2, steps + 10));
        }
        QVERIFY(!first.problem() && !second.problem());
    }

    static void everyPuzzleBoardKeepsItsOwnPosition() {
        const QTemporaryDir scratch;
        Store store({scratch.path()});
        const GameRules sokoban = rulesOf("sokoban");
        const Replay one = playRandomly("sokoban", 1, 30);
        const Replay other = playRandomly("sokoban", 2, 30);
        store.saveGame(sokoban, one);
        store.saveGame(sokoban, other);
        QVERIFY(store.savedGame(sokoban, one.setup.category) == one);
        QVERIFY(store.latestSavedGame(sokoban) == other);
        store.saveGame(sokoban, one);
        QVERIFY(store.latestSavedGame(sokoban) == one);
    }

    static void endingAGameKeepsItsReplayAndEmptiesItsSlot() {
        const QTemporaryDir scratch;
        Store store({scratch.path()});
        const GameRules fish = rulesOf("fish");
        const Replay whole = playRandomly("fish", 1, 100'000);
        store.saveGame(fish, playRandomly("fish", 1, 50));
        store.endGame(fish, whole);
        QVERIFY(!store.latestSavedGame(fish));
        QVERIFY(store.replayOf(store.allScores().at(0).id) == whole);
        QCOMPARE(firstValue(store.folder(), "SELECT COUNT(*) FROM saved_inputs"), 0);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
