#include "common/store/database.h"
#include "common/store/schema.h"
#include "common/store/store.h"
#include "games/catalogue.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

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

    static void aDamagedDatabaseIsLeftAsItIs() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        const QByteArray junk(5000, 'x');
        writeFile(folder.databaseFile(), junk);
        {
            Store store(folder);
            addScore(store, 1);
            QVERIFY(hasProblem(store, Kind::Unreadable));
            QCOMPARE(store.allScores().size(), 1);
        }
        QCOMPARE(contentsOf(folder.databaseFile()), junk);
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

    static void aFullDiskIsReportedOnceAndHarmsNothing() {
#ifdef Q_OS_UNIX
        const QTemporaryDir scratch;
        Store store({scratch.path()});
        addScore(store, 1);
        QVERIFY(!store.problem());
        const QSignalSpy reports(&store, &Store::problemArose);

        // A limit on file size makes writes fail just as a full disk does.
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit full{4096, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &full), 0);
        addScore(store, 2);
        addScore(store, 3);
        const bool failed = hasProblem(store, Kind::SaveFailed);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &usual), 0);
        QVERIFY(std::signal(SIGXFSZ, handler) != SIG_ERR);

        QVERIFY(failed);
        QCOMPARE(reports.size(), 1);
        QCOMPARE(store.allScores().size(), 1);
        addScore(store, 4);
        QCOMPARE(store.allScores().size(), 2);
        QVERIFY(isWhole(store));
#else
        QSKIP("Needs a limit on file size.");
#endif
    }

    static void beingKilledWhileSavingLosesNothingStored() {
        const QTemporaryDir scratch;
        qsizetype stored = 0;
        for (int round = 1; round <= 10; ++round) {
            QProcess writer;
            writer.start(ENDLESS_WRITER, {scratch.path()});
            QByteArray lines;
            while (lines.count('\n') < round) {
                QVERIFY(writer.waitForReadyRead());
                lines += writer.readAll();
            }
            writer.kill();
            QVERIFY(writer.waitForFinished());
            stored += (lines + writer.readAll()).count('\n');

            Store store({scratch.path()});
            QVERIFY(store.allScores().size() >= stored);
            QVERIFY(isWhole(store));
            QVERIFY(!store.problem());
        }
    }
};

QTEST_GUILESS_MAIN(StoreFaultsTest)
#include "store_faults_test.moc"
