#include "common/storage/database.h"
#include "common/storage/replay_format.h"
#include "common/storage/schema.h"
#include "common/storage/store.h"
#include "tests/common/storage/numbered_games.h"
#include "tests/support/files.h"
#include "tests/support/full_disk.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace quartet;
using namespace quartet::testing;

namespace {

using Kind = StoreProblem::Kind;

bool hasProblem(Store& store, Kind kind) {
    const auto problem = store.problem();
    return problem && problem->kind == kind;
}

void addScore(Store& store, std::uint64_t seed) {
    store.endGame(rulesOf("snake"), playRandomly("snake", seed, 100'000));
}

bool isWhole(Store& store) {
    const auto saved = store.latestSavedGame(rulesOf("snake"));
    return (!saved || verify(*saved)) &&
           std::ranges::all_of(store.allScores(), [&](const Score& score) {
               const auto record = store.replayOf(score.id);
               return record && verify(*record);
           });
}

QVariant valueOf(const DataFolder& folder, const QString& sql) {
    Database database(folder.databaseFile());
    QSqlQuery row = database.run(sql);
    return advance(row) ? row.value(0) : QVariant();
}

int scoresOnDisk(const DataFolder& folder) {
    return valueOf(folder, "SELECT COUNT(*) FROM scores").toInt();
}

void fill(const DataFolder& folder, int count) {
    Store store(folder);
    const NumberedGames games;
    for (int number = 0; number < count; ++number) {
        games.store(store, number);
    }
}

/// Starts the writer and kills it: mostly while it stores, sometimes while it opens the database.
QList<int> killWriter(const DataFolder& folder, int first, QRandomGenerator& random) {
    QProcess writer;
    writer.start(ENDLESS_WRITER, {folder.path, QString::number(first)});
    writer.waitForStarted();
    if (random.bounded(5) > 0) {
        writer.waitForReadyRead();
    }
    QThread::usleep(random.bounded(20'000U));
    writer.kill();
    writer.waitForFinished();
    QList<int> reported;
    for (const QString& line : QString(writer.readAll()).split('\n', Qt::SkipEmptyParts)) {
        reported << line.toInt();
    }
    return reported;
}

int numberOf(const Category& category) {
    return QString::fromStdString(category.title).toInt();
}

void verifyKept(const DataFolder& folder, const QList<int>& reported) {
    Store store(folder);
    QSet<int> stored;
    int duels = 0;
    for (const Score& score : store.allScores()) {
        stored << numberOf(score.category);
        duels += score.category.game == "duel" ? 1 : 0;
    }
    const auto saved = store.latestSavedGame(rulesOf("sokoban"));
    for (const int number : reported) {
        QVERIFY(NumberedGames::isFinished(number)
                    ? stored.contains(number)
                    : saved && numberOf(saved->setup.category) >= number);
    }
    QVERIFY(!saved || verify(*saved));
    QCOMPARE(store.matchIds().size(), duels);
    QCOMPARE(store.player(builtIn("easy")).value_or(Player{}).wins, duels);
    QVERIFY(isWhole(store));
    QVERIFY(!store.problem());
    QCOMPARE(valueOf(folder, "PRAGMA integrity_check"), "ok");
}

} // namespace

class StoreFaultsTest : public QObject {
    Q_OBJECT

private slots:
    static void anUnwritableFolderGetsAStandIn() {
        const QTemporaryDir scratch;
        writeFile(scratch.filePath("file"), "not a folder");
        Store store({scratch.filePath("file/data")});
        addScore(store, 1);
        QVERIFY(hasProblem(store, Kind::Unwritable));
        QCOMPARE(store.allScores().size(), 1);
    }

    static void theStandInCanTakeOverWhatWasStored() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        {
            Store store(folder);
            addScore(store, 1);
        }
        Database memory(":memory:");
        schema::copy(memory, folder.databaseFile());
        QCOMPARE(schema::versionOf(memory), schema::currentVersion());
        QVERIFY(memory.run("SELECT * FROM scores").next());
    }

    static void whatWasPlayedMeanwhileIsStoredOnceTheFolderCanBeMade() {
        const QTemporaryDir scratch;
        writeFile(scratch.filePath("file"), "not a folder");
        const DataFolder folder{scratch.filePath("file/data")};
        Store store(folder);
        addScore(store, 1);
        const Participant ann = addProfile(store, "Ann");
        store.setProfile(ann.id);
        store.endGame(rulesOf("duel"), duelBetween(ann, builtIn("hard"), Outcome::Won));
        const Replay unfinished = playRandomly("fish", 1, 60);
        store.saveGame(rulesOf("fish"), playRandomly("fish", 1, 30));
        store.saveGame(rulesOf("fish"), unfinished);
        QVERIFY(!store.flush());
        QVERIFY(store.lastMatch());

        QVERIFY(QFile::remove(scratch.filePath("file")));
        Store other(folder);
        addProfile(other, "Bob");
        addScore(other, 2);
        QTRY_COMPARE_WITH_TIMEOUT(other.allScores().size(), 3, 60'000); // With no further write.
        QCOMPARE(other.allScores().at(1).profile, "");
        QCOMPARE(other.allScores().at(2).profile, "Ann");
        QCOMPARE(other.player(ann).value_or(Player{}).wins, 1);
        other.setProfile(ann.id);
        QVERIFY(other.latestSavedGame(rulesOf("fish")) == unfinished);
        QCOMPARE(store.players().size(), 3);
    }

    static void aMatchIsStillKnownByItsIdOnceSavingResumes() {
        const QTemporaryDir scratch;
        writeFile(scratch.filePath("file"), "not a folder");
        const DataFolder folder{scratch.filePath("file/data")};
        Store store(folder);
        const Replay won = duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Won);
        const Replay lost = duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Lost);
        for (const Replay& record : {won, won, lost}) {
            store.addMatch(record);
        }
        const QList<qint64> ids = store.matchIds();
        QCOMPARE(ids.size(), 3);
        store.removeMatches({ids.at(2)});

        QVERIFY(!store.flush() && QFile::remove(scratch.filePath("file")) && store.flush());
        QCOMPARE(scoresOnDisk(folder), 2);
        const QList<Match> shown = store.matches(ids);
        QCOMPARE(shown.size(), 2);
        QCOMPARE(shown.at(0).score.id, ids.at(0));
        QCOMPARE(shown.at(1).score.id, ids.at(1));
        QVERIFY(store.replayOf(ids.at(0)) == lost);
        QCOMPARE(store.lastMatch().value_or(Match{}).score.standing.outcome, Outcome::Lost);
        store.removeMatches({ids.at(0)});
        QCOMPARE(store.matchIds().size(), 1);
        QVERIFY(store.replayOf(store.matchIds().first()) == won);
    }

    static void aDamagedDatabaseIsSetAsideAndNeverOverwritten() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        QMap<QString, QByteArray> setAside;
        for (const char filler : {'x', 'y'}) {
            const QByteArray junk(5000, filler);
            writeFile(folder.databaseFile(), junk);
            Store store(folder);
            addScore(store, 1);
            QVERIFY(hasProblem(store, Kind::Damaged));
            QCOMPARE(scoresOnDisk(folder), 1);
            setAside.insert(store.problem().value_or(StoreProblem{}).setAsideAs, junk);
        }
        QCOMPARE(setAside.size(), 2);
        for (const auto& [place, junk] : setAside.asKeyValueRange()) {
            QCOMPARE(contentsOf(place), junk);
        }
    }

    static void whatCanBeReadOfADamagedDatabaseIsKept_data() {
        QTest::addColumn<bool>("isCutOff");
        QTest::newRow("a bad page") << false;
        QTest::newRow("cut off") << true;
    }

    static void whatCanBeReadOfADamagedDatabaseIsKept() {
        QFETCH(const bool, isCutOff);
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        fill(folder, 200);
        constexpr int page = 4096;
        QByteArray bytes = contentsOf(folder.databaseFile());
        const qsizetype late = bytes.indexOf(R"("title": "180")") / page * page;
        QVERIFY(late > 0);
        isCutOff ? bytes.truncate(late) : void(bytes.replace(late, page, QByteArray(page, 'x')));
        writeFile(folder.databaseFile(), bytes);

        Store store(folder);
        const qsizetype kept = store.allScores().size();
        QVERIFY2(kept >= 120 && kept < 150, qPrintable(QString::number(kept)));
        QVERIFY(hasProblem(store, Kind::Damaged));
        QCOMPARE(contentsOf(store.problem().value_or(StoreProblem{}).setAsideAs), bytes);
        QVERIFY(isWhole(store));
        QCOMPARE(valueOf(folder, "PRAGMA integrity_check"), "ok");
    }

    static void aWindowFollowsADatabaseThatWasReplacedUnderIt() {
#ifdef Q_OS_UNIX
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.filePath("data")};
        Store store(folder);
        QVERIFY(store.flush() && QDir(folder.path).removeRecursively());
        addScore(store, 1);
        QVERIFY(!store.problem());
        QCOMPARE(scoresOnDisk(folder), 1);
#endif
    }

    static void aDatabaseThatANewerVersionMigratesIsWrittenNoMore() {
        const QTemporaryDir scratch;
        Store store({scratch.path()});
        QVERIFY(store.flush());
        Database(store.folder().databaseFile()).run("PRAGMA user_version = 999");
        addScore(store, 1);
        QVERIFY(hasProblem(store, Kind::NewerVersion));
        QVERIFY(!store.flush());
        QCOMPARE(store.allScores().size(), 1);
        QCOMPARE(scoresOnDisk(store.folder()), 0);
    }

    static void aNewerDatabaseIsLeftAsItIs() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        Database(folder.databaseFile()).run("PRAGMA user_version = 999");
        const QByteArray before = contentsOf(folder.databaseFile());
        {
            Store store(folder);
            addScore(store, 1);
            QVERIFY(hasProblem(store, Kind::NewerVersion));
        }
        QCOMPARE(contentsOf(folder.databaseFile()), before);
    }

    static void aFullDiskIsReportedOnceAndLosesNothing() {
#ifdef Q_OS_UNIX
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        auto store = std::make_unique<Store>(folder);
        addScore(*store, 1);
        QVERIFY(!store->problem());
        const QSignalSpy reports(store.get(), &Store::problemArose);
        for (const int before : {1, 3}) {
            auto full = std::make_optional<FullDisk>(4096U);
            addScore(*store, 2);
            addScore(*store, 3);
            const bool isSaved = store->flush();
            const qsizetype shown = store->allScores().size();
            full.reset();
            QVERIFY(!isSaved && hasProblem(*store, Kind::SaveFailed));
            QCOMPARE(shown, before + 2);
            if (before == 1) {
                QVERIFY(store->flush() && isWhole(*store));
            } else {
                store.reset(); // Quitting tries once more.
            }
            QCOMPARE(scoresOnDisk(folder), before + 2);
        }
        QCOMPARE(reports.size(), 1);
#endif
    }

    static void aFullDiskLeavesAnExportedReplayWhole() {
#ifdef Q_OS_UNIX
        const QTemporaryDir scratch;
        const QString path = scratch.filePath("replay");
        writeFile(path, "earlier");
        auto full = std::make_optional<FullDisk>();
        const QString cause =
            rejection([&] { writeReplayFile(path, playRandomly("snake", 1, 5)); });
        full.reset();
        QVERIFY(!cause.isEmpty());
        QCOMPARE(contentsOf(path), "earlier");
#endif
    }

    static void beingKilledWhileSavingLosesNothingStored() {
        constexpr int killsPerFolder = 5;
        const int kills = std::max(10, qEnvironmentVariableIntValue("QUARTET_KILLS"));
        QRandomGenerator random(9);
        qsizetype total = 0;
        for (int done = 0; done < kills; done += killsPerFolder) {
            const QTemporaryDir scratch;
            const DataFolder folder{scratch.path()};
            QList<int> reported;
            for (int round = 0; round < killsPerFolder && !QTest::currentTestFailed(); ++round) {
                // The number after the last one reported may have been stored too.
                reported +=
                    killWriter(folder, reported.isEmpty() ? 0 : reported.last() + 2, random);
                verifyKept(folder, reported);
            }
            total += reported.size();
        }
        QVERIFY(total > 0);
        qInfo() << kills << "kills," << total << "writes reported as saved";
    }
};

QTEST_GUILESS_MAIN(StoreFaultsTest)
#include "store_faults_test.moc"
