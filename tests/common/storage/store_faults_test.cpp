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
    TestSaves(store, rulesOf("snake")).finish(playRandomly("snake", seed, 100'000));
}

bool isWhole(Store& store) {
    const auto saved = Saves(store, rulesOf("snake")).latest();
    return (!saved || verify(*saved)) &&
           std::ranges::all_of(Results(store).all(), [&](const Score& score) {
               const auto replay = Results(store).replayOf(score.id);
               return replay && verify(*replay);
           });
}

QVariant valueOf(const DataFolder& folder, const QString& sql) {
    return Database(folder.databaseFile()).value(sql);
}

int scoresOnDisk(const DataFolder& folder) {
    return valueOf(folder, "SELECT COUNT(*) FROM results").toInt();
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
    Store store(folder, suiteSchema());
    QSet<int> stored;
    int duels = 0;
    for (const Score& score : Results(store).all()) {
        stored << numberOf(score.category);
        duels += score.category.game == "duel" ? 1 : 0;
    }
    const auto saved = Saves(store, rulesOf("sokoban")).latest();
    for (const int number : reported) {
        QVERIFY(NumberedGames::isFinished(number)
                    ? stored.contains(number)
                    : saved && numberOf(saved->setup.category) >= number);
    }
    QVERIFY(!saved || verify(*saved));
    QCOMPARE(duelsIn(store).ids().size(), duels);
    QCOMPARE(ratingOf(store, builtIn("easy")).wins, duels);
    QVERIFY(isWhole(store));
    QVERIFY(!store.problem());
    QCOMPARE(valueOf(folder, "PRAGMA integrity_check"), "ok");
    for (const QFileInfo& backup : RollingBackups::all(folder)) {
        QCOMPARE(Database(backup.filePath()).value("PRAGMA integrity_check"), "ok");
    }
}

} // namespace

class StoreFaultsTest : public QObject {
    Q_OBJECT

private slots:
    static void whatWasPlayedMeanwhileIsStoredOnceTheFolderCanBeMade() {
        const QTemporaryDir scratch;
        writeFile(scratch.filePath("file"), "not a folder");
        const DataFolder folder{scratch.filePath("file/data")};
        Store store(folder, suiteSchema());
        addScore(store, 1);
        addDuel(store, duelBetween(builtIn("easy"), builtIn("hard"), Outcome::Won));
        const Replay unfinished = playRandomly("fish", 1, 60);
        TestSaves(store, rulesOf("fish")).save(playRandomly("fish", 1, 30));
        TestSaves(store, rulesOf("fish")).save(unfinished);
        QVERIFY(!store.flush());
        QVERIFY(Results(store).all().isEmpty());
        QVERIFY2(!Profiles(store).save({Participant::Kind::Profile, "Ann"}), "it would have no id");
        QVERIFY(hasProblem(store, Kind::Unwritable));

        QVERIFY(QFile::remove(scratch.filePath("file")));
        Store other(folder, suiteSchema());
        addScore(other, 2);
        TestSaves saves(other, rulesOf("fish"));
        QTRY_VERIFY_WITH_TIMEOUT(saves.latest() == unfinished, 60'000); // With no further write.
        QCOMPARE(Results(store).all().size(), 3);
    }

    static void aGameThatWaitsToBeWrittenCanBeContinued() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        TestSaves saves(store, rulesOf("sokoban"));
        const Replay written = playRandomly("sokoban", 1, 30);
        const Replay waiting = playRandomly("sokoban", 2, 30);
        saves.save(written);
        QVERIFY(store.flush());

        store.write({[](Database&) { throw DatabaseError(DatabaseError::Fault::Disk, "full"); }});
        saves.save(waiting);
        QVERIFY(saves.latest() == waiting && saves.find(written.setup.category) == written);
        saves.giveUp(waiting.setup.category);
        QVERIFY(saves.latest() == written && !saves.find(waiting.setup.category));
        saves.giveUp(written.setup.category);
        QVERIFY(!saves.latest());
    }

    static void aDamagedDatabaseIsSetAsideAndNeverOverwritten() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        QMap<QString, QByteArray> setAside;
        for (const char filler : {'x', 'y'}) {
            const QByteArray junk(5000, filler);
            QDir(folder.backupFolder()).removeRecursively();
            writeFile(folder.databaseFile(), junk);
            Store store(folder, suiteSchema());
            addScore(store, 1);
            QVERIFY(hasProblem(store, Kind::Damaged));
            QCOMPARE(scoresOnDisk(folder), 1);
            setAside.insert(store.problem().value_or(StoreProblem{}).salvage.setAsideAs, junk);
        }
        QCOMPARE(setAside.size(), 2);
        for (const auto& [place, junk] : setAside.asKeyValueRange()) {
            QCOMPARE(contentsOf(place), junk);
        }
    }

    static void aWindowFollowsADatabaseThatWasReplacedUnderIt() {
#ifdef Q_OS_UNIX
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.filePath("data")};
        Store store(folder, suiteSchema());
        QVERIFY(store.flush() && QDir(folder.path).removeRecursively());
        addScore(store, 1);
        QVERIFY(!store.problem());
        QCOMPARE(scoresOnDisk(folder), 1);
#else
        QSKIP("Only Unix can stage this.");
#endif
    }

    static void aDatabaseThatANewerVersionMigratesIsWrittenNoMore() {
        const QTemporaryDir scratch;
        Store store({scratch.path()}, suiteSchema());
        QVERIFY(store.flush());
        Database(store.folder().databaseFile()).run("PRAGMA user_version = 999");
        addScore(store, 1);
        QVERIFY(hasProblem(store, Kind::NewerVersion));
        QVERIFY(!store.flush());
        QCOMPARE(scoresOnDisk(store.folder()), 0);
    }

    static void aNewerDatabaseIsLeftAsItIs() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        Database(folder.databaseFile()).run("PRAGMA user_version = 999");
        const QByteArray before = contentsOf(folder.databaseFile());
        {
            Store store(folder, suiteSchema());
            addScore(store, 1);
            QVERIFY(hasProblem(store, Kind::NewerVersion));
        }
        QCOMPARE(contentsOf(folder.databaseFile()), before);
    }

    static void aFullDiskIsReportedOnceAndLosesNothing() {
#ifdef Q_OS_UNIX
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        auto store = std::make_unique<Store>(folder, suiteSchema());
        addScore(*store, 1);
        QVERIFY(!store->problem());
        const QSignalSpy reports(store.get(), &Store::problemArose);
        for (const int before : {1, 3}) {
            auto full = std::make_optional<FullDisk>(4096U);
            addScore(*store, 2);
            addScore(*store, 3);
            const bool isSaved = store->flush();
            const qsizetype shown = Results(*store).all().size();
            full.reset();
            QVERIFY(!isSaved && hasProblem(*store, Kind::DiskFull));
            QCOMPARE(shown, before);
            if (before == 1) {
                QVERIFY(store->flush() && isWhole(*store));
            } else {
                store.reset(); // Quitting tries once more.
            }
            QCOMPARE(scoresOnDisk(folder), before + 2);
        }
        QCOMPARE(reports.size(), 1);
#else
        QSKIP("Only Unix can stage this.");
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
#else
        QSKIP("Only Unix can stage this.");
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
                QDir(folder.backupFolder()).removeRecursively(); // So that one is being made.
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
