#include "tests/support/files.h"
#include "tests/support/stores.h"

#include <QTemporaryDir>

#include <dlfcn.h>
#include <filesystem>
#include <linux/mman.h>

using namespace quartet;
using namespace quartet::testing;

namespace {

constexpr const char* noSharedMemory = "QUARTET_TEST_NO_SHARED_MEMORY";

void addMatches(Store& store, int count) {
    const Replay match = duelBetween({}, {}, Outcome::Won);
    for (; count > 0; --count) {
        addDuel(store, match);
    }
    QVERIFY(store.flush());
}

void copyDatabaseWithLog(const DataFolder& from, const DataFolder& to) {
    std::filesystem::copy(from.path.toStdString(), to.path.toStdString());
    QFile::remove(to.databaseFile() + "-shm");
}

} // namespace

/// Stands in for the C library's, and fails as it does on some folders that a virtual machine
/// shares.
extern "C" void* mmap64(void* address, std::size_t length, int protection, int flags, int file,
                        std::int64_t offset) {
    // No process can map so much.
    const std::size_t tooMuch = std::numeric_limits<std::size_t>::max() / 2;
    const bool fails = (flags & MAP_SHARED) != 0 && qEnvironmentVariableIsSet(noSharedMemory);
    const auto real = reinterpret_cast<decltype(&mmap64)>(dlsym(RTLD_NEXT, "mmap64"));
    return real(address, fails ? tooMuch : length, protection, flags, file, offset);
}

class DatabaseFileTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { qunsetenv(noSharedMemory); }

    static void itSavesWhereThereIsNoSharedMemory() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.filePath("share")};
        {
            Store usual({scratch.filePath("disk")}, suiteSchema());
            addMatches(usual, 3);
            copyDatabaseWithLog(usual.folder(), folder);
        }
        qputenv(noSharedMemory, "1");
        std::array windows{Store(folder, suiteSchema()), Store(folder, suiteSchema())};
        for (Store& window : windows) {
            addMatches(window, 1);
            QVERIFY(!window.problem());
        }
        QCOMPARE(Database(folder.databaseFile()).value("SELECT COUNT(*) FROM results"), 5);
        QCOMPARE(Database(folder.databaseFile()).value("PRAGMA journal_mode"), "delete");
    }

    static void aBackupThatIsMovedOverAnOpenDatabaseOpensWhole_data() {
        QTest::addColumn<bool>("staysOpen");
        QTest::newRow("in the window that is open, and in another") << true;
        QTest::newRow("after the window has closed") << false;
    }

    static void aBackupThatIsMovedOverAnOpenDatabaseOpensWhole() {
        QFETCH(const bool, staysOpen);
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.filePath("data")};
        const DataFolder backup{scratch.filePath("backup")};
        {
            Store store(backup, suiteSchema());
            addMatches(store, 90);
        }
        auto window = std::make_optional<Store>(folder, suiteSchema());
        addMatches(*window, 30);
        std::filesystem::rename(backup.databaseFile().toStdString(),
                                folder.databaseFile().toStdString());
        if (!staysOpen) {
            window.reset();
        }
        Store other(folder, suiteSchema());
        addMatches(other, 1);
        for (Store* store : {window ? &*window : &other, &other}) {
            QCOMPARE(Results(*store).all().size(), 91);
            store->mend();
            QVERIFY(!store->problem());
        }
    }

    static void aCopyOfTheWholeFolderKeepsWhatIsInItsLog() {
        const QTemporaryDir scratch;
        Store store({scratch.filePath("data")}, suiteSchema());
        addMatches(store, 4);
        copyDatabaseWithLog(store.folder(), {scratch.filePath("copy")});
        Store copy({scratch.filePath("copy")}, suiteSchema());
        QCOMPARE(Results(copy).all().size(), 4);
    }
};

QTEST_GUILESS_MAIN(DatabaseFileTest)
#include "database_file_test.moc"
