#include "tests/support/stores.h"

#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::testing;

namespace {

Replay finished(Category category, int score, int effort = 0) {
    return {{std::move(category)}, {Track()}, {{Outcome::Lost, score, effort}}};
}

QList<int> pointsOf(const QList<Score>& scores) {
    QList<int> points;
    for (const Score& score : scores) {
        points << score.result.score;
    }
    return points;
}

QVariant firstValue(const DataFolder& folder, const QString& sql) {
    return Database(folder.databaseFile()).value(sql);
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    static void aNewDatabaseHasAVersionAndAWriteAheadLog() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.filePath("not/there/yet")};
        QVERIFY(!Store(folder, suiteSchema()).problem());
        QCOMPARE(firstValue(folder, "PRAGMA user_version"), 2);
        QCOMPARE(firstValue(folder, "PRAGMA journal_mode"), "wal");
    }

    static void everyCategoryHasItsOwnTable() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        const GameRules snake = rulesOf("snake");
        const Category usual{"snake", "walls", Difficulty::Easy, "20x20"};
        for (const int score : {3, 9, 1, 7}) {
            TestSaves(store, snake).finish(finished(usual, score));
        }
        TestSaves(store, snake).finish(finished({"snake", "wrap", Difficulty::Easy, "20x20"}, 20));
        TestSaves(store, snake).finish(finished({"snake", "walls", Difficulty::Hard, "20x20"}, 30));
        TestSaves(store, snake).finish(finished({"snake", "walls", Difficulty::Easy, "10x10"}, 40));
        TestSaves(store, snake)
            .finish(finished({"snake", "walls", Difficulty::Easy, "20x20", {{"feast", switchedOn}}},
                             45));
        TestSaves(store, rulesOf("fish"))
            .finish(finished({"fish", "classic", Difficulty::Easy}, 50));

        QCOMPARE(pointsOf(Results(store).top(snake, usual, 3)), QList({9, 7, 3}));
        QCOMPARE(pointsOf(Results(store).ownBests(snake)), QList({45, 40, 30, 20, 9}));
        QCOMPARE(Results(store).all().size(), 9);
    }

    static void aPuzzleRanksByFewestMovesThenPushes() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        const GameRules sokoban = rulesOf("sokoban");
        const Category level{"sokoban", "classic", Difficulty::Easy, "it's; -- a board"};
        for (const auto& [moves, pushes] : {std::pair{30, 5}, {20, 9}, {20, 7}}) {
            TestSaves(store, sokoban).finish(finished(level, moves, pushes));
        }
        const QList<Score> top = Results(store).top(sokoban, level, 10);
        QCOMPARE(pointsOf(top), QList({20, 20, 30}));
        QCOMPARE(top[0].result.effort, 7);
        QVERIFY(sokoban.modeOf(level).isBetter(top[0].result, top[1].result));
        QVERIFY(sokoban.modeOf(level).isBetter(top[1].result, top[2].result));
    }

    static void savingAgainAppends() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        const GameRules fish = rulesOf("fish");
        for (const int steps : {100, 101, 300}) {
            TestSaves(store, fish).save(playRandomly("fish", 1, steps));
        }
        QVERIFY(Saves(store, fish).latest() == playRandomly("fish", 1, 300));
        const std::string first = playRandomly("fish", 1, 100).tracks.at(0).settledText();
        QVERIFY(!first.empty());
        QCOMPARE(firstValue(store.folder(), "SELECT actions FROM save_tracks ORDER BY ends_at"),
                 QString::fromStdString(first));
        QVERIFY(firstValue(store.folder(), "SELECT COUNT(*) FROM save_tracks").toInt() > 1);
    }

    static void twoWindowsSavingInOneSlotNeverMixTheirGames() {
        const QTemporaryDir scratch;
        Store first({scratch.path()}, suiteSchema());
        Store second({scratch.path()}, suiteSchema());
        const GameRules fish = rulesOf("fish");
        for (const int steps : {100, 150, 200}) {
            TestSaves(first, fish).save(playRandomly("fish", 1, steps));
            QVERIFY(Saves(first, fish).latest() == playRandomly("fish", 1, steps));
            TestSaves(second, fish).save(playRandomly("fish", 2, steps + 10));
            QVERIFY(Saves(second, fish).latest() == playRandomly("fish", 2, steps + 10));
        }
        QVERIFY(!first.problem() && !second.problem());
    }

    static void everyPuzzleBoardKeepsItsOwnPosition() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        const GameRules sokoban = rulesOf("sokoban");
        const Replay one = playRandomly("sokoban", 1, 30);
        const Replay other = playRandomly("sokoban", 2, 30);
        TestSaves(store, sokoban).save(one);
        TestSaves(store, sokoban).save(other);
        QVERIFY(Saves(store, sokoban).find(one.setup.category) == one);
        QVERIFY(Saves(store, sokoban).latest() == other);
        TestSaves(store, sokoban).save(one);
        QVERIFY(Saves(store, sokoban).latest() == one);
    }

    static void everyModeKeepsItsOwnGame() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        TestSaves saves(store, rulesOf("snake"));
        const Replay feast = playRandomly("snake", 1, 3);
        Replay plain = feast;
        plain.setup.category.options.clear();
        saves.save(feast);
        saves.giveUp(plain.setup.category);
        saves.save(plain);
        QVERIFY(saves.find(feast.setup.category) == feast);
        QVERIFY(saves.latest() == plain);
    }

    static void anIdIsNeverGivenOutTwice() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        const Replay match = duelBetween({}, {}, Outcome::Won);
        addDuel(store, match);
        Results(store).remove({1});
        addDuel(store, match);
        QCOMPARE(duelsIn(store).ids(), QList<qint64>{2});

        const Participant first = addBot(store, "Rob", "rob");
        duel::roster::remove(store, first);
        QVERIFY(addBot(store, "Rob", "rob").id > first.id);
    }

    static void aGameMigratesItsOwnTables() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        const Schema first{{{"trio", {{"CREATE TABLE trio_notes (profile INTEGER, note TEXT)"}}}}};
        Schema second = first;
        second.games[0].migrations.append({"ALTER TABLE trio_notes ADD stars INTEGER DEFAULT 3"});
        Store(folder, first).write({[](Database& database) {
            database.run("INSERT INTO trio_notes VALUES (0, 'hello')");
        }});
        {
            Store store(folder, second);
            Profiles(store).adoptGuestGames(addProfile(store, "Ann").id);
        }
        QCOMPARE(firstValue(folder, "SELECT profile || note || stars FROM trio_notes"), "1hello3");
        QVERIFY(Store(folder, first).problem().value_or(StoreProblem{}).kind ==
                StoreProblem::Kind::NewerVersion);
    }

    static void endingAGameKeepsItsReplayAndEmptiesItsSlot() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        const GameRules fish = rulesOf("fish");
        const Replay whole = playRandomly("fish", 1, 100'000);
        TestSaves(store, fish).save(playRandomly("fish", 1, 50));
        TestSaves(store, fish).finish(whole);
        QVERIFY(!Saves(store, fish).latest());
        QVERIFY(Results(store).replayOf(Results(store).all().at(0).id) == whole);
        QCOMPARE(firstValue(store.folder(), "SELECT COUNT(*) FROM save_tracks"), 0);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
