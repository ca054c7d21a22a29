#include "common/storage/backup_file.h"
#include "tests/support/stored_folder.h"
#include "tests/support/stores.h"

using namespace quartet;
using namespace quartet::testing;

namespace {

void addMatches(const DataFolder& folder, int count) {
    Store store(folder, suiteSchema());
    const Replay match = duelBetween({}, {}, Outcome::Won);
    for (; count > 0; --count) {
        addDuel(store, match);
    }
}

int resultsIn(const QString& file) {
    return Database(file).value("SELECT COUNT(*) FROM results").toInt();
}

void makeOlder(const QString& path, int days) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite));
    QVERIFY(
        file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime));
}

} // namespace

class BackupsTest : public QObject {
    Q_OBJECT

private slots:
    static void theDaysBackupFollowsTheDatabaseAndAFewDaysAreKept() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        addMatches(folder, 2);
        const QString today = RollingBackups::all(folder).first().filePath();
        for (int day = 1; day <= 6; ++day) {
            const QString older =
                folder.backupFolder() + QString("/quartet-2020-01-0%1.sqlite").arg(day);
            QVERIFY(QFile::copy(today, older));
            makeOlder(older, 10 - day);
        }
        addMatches(folder, 1);
        QCOMPARE(resultsIn(today), 3);
        QCOMPARE(RollingBackups::all(folder).size(), RollingBackups::daysKept);
        QCOMPARE(RollingBackups::all(folder).last().fileName(), "quartet-2020-01-04.sqlite");
    }

    static void aBackupIsNeverMadeFromADamagedFileButFindsTheDamage() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        addMatches(folder, 60);
        const QString backup = RollingBackups::all(folder).first().filePath();
        const QByteArray sound = contentsOf(backup);
        QByteArray bytes = contentsOf(folder.databaseFile());
        constexpr qsizetype page = 4096;
        writeFile(folder.databaseFile(),
                  bytes.replace(bytes.size() - 4 * page, page, QByteArray(page, '\0')));
        QVERIFY(RollingBackups::make(folder, suiteSchema()) ==
                RollingBackups::Outcome::FoundDamage);
        QCOMPARE(contentsOf(backup), sound);

        makeOlder(backup, 1);
        Store store(folder, suiteSchema());
        addProfile(store, "Ann");
        QTRY_VERIFY_WITH_TIMEOUT(store.problem(), 60'000);
        QCOMPARE(Results(store).all().size(), 60);
    }

    static void aBackupFileBringsEverythingBack() {
        const StoredFolder stored;
        const DataFolder folder{stored.path()};
        QDir().mkpath(stored.filePath("globaldata"));
        writeFile(stored.filePath("globaldata/记忆.json"), "[1]");
        addMatches(folder, 1);
        const QByteArray settings = contentsOf(folder.settingsFile());
        const QTemporaryDir elsewhere;
#ifdef Q_OS_WIN
        const QString path = elsewhere.filePath("我的 100% #1.quartet-backup");
#else
        const QString path = elsewhere.filePath("我的 100% #1?.quartet-backup");
#endif
        backupFile::write(folder, suiteSchema(), path);

        addMatches(folder, 5);
        writeFile(folder.settingsFile(), "");
        writeFile(stored.filePath("globaldata/later.json"), "[2]");
        QVERIFY(QDir(stored.filePath("levels")).removeRecursively());
        backupFile::check(path, suiteSchema());
        backupFile::restore(path, folder, suiteSchema());

        QCOMPARE(resultsIn(folder.databaseFile()), 8);
        QCOMPARE(resultsIn(RollingBackups::all(folder).first().filePath()), 8);
        QCOMPARE(contentsOf(folder.settingsFile()), settings);
        QCOMPARE(QDir(stored.filePath("globaldata")).entryList(QDir::Files),
                 QStringList{"记忆.json"});
        const QString level = "levels/0d0e30224ed682a6/files/attic.sok";
        QCOMPARE(contentsOf(stored.filePath(level)), contentsOf(QUARTET_FIXTURES "/v1/" + level));
        QVERIFY(QFile::exists(stored.filePath("snake.quartet-replay")));
    }

    static void aRestoreThatFailsAtItsLastStepChangesNothing() {
        const StoredFolder stored;
        const DataFolder folder{stored.path()};
        addMatches(folder, 1);
        backupFile::write(folder, suiteSchema(), stored.filePath("backup"));
        writeFile(folder.settingsFile(), "later");
        QVERIFY(QFile::remove(folder.databaseFile()) && QDir().mkdir(folder.databaseFile()));
        QVERIFY_THROWS_EXCEPTION(
            InvalidData, backupFile::restore(stored.filePath("backup"), folder, suiteSchema()));
        QCOMPARE(contentsOf(folder.settingsFile()), "later");
        QVERIFY(QFile::exists(stored.filePath("levels/0d0e30224ed682a6/files/attic.sok")));
    }

    static void theBackupsOfADeletedDatabaseAreKeptApart() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.path()};
        addMatches(folder, 5);
        QVERIFY(QFile::remove(folder.databaseFile()));
        addMatches(folder, 1);
        QCOMPARE(resultsIn(RollingBackups::all(folder).first().filePath()), 1);
        const QFileInfoList former = QDir(folder.backupFolder()).entryInfoList({"former-*"});
        QCOMPARE(former.size(), 1);
        QCOMPARE(resultsIn(former.first().filePath()), 5);
    }

    static void aPlainDatabaseOfVersion1RestoresAndLeavesTheOtherFiles() {
        const StoredFolder old("modes");
        const StoredFolder stored;
        const DataFolder folder{stored.path()};
        backupFile::check(old.databaseFile(), suiteSchema());
        backupFile::restore(old.databaseFile(), folder, suiteSchema());
        Store store(folder, suiteSchema());
        QCOMPARE(Results(store).all().size(), 13);
        QVERIFY(QFile::exists(stored.filePath("levels")) && QFile::exists(folder.settingsFile()));
    }

    static void aBackupWritesNothingOutsideWhatItCovers() {
        const QTemporaryDir scratch;
        const DataFolder folder{scratch.filePath("data")};
        addMatches(folder, 1);
        const QString path = scratch.filePath("backup");
        backupFile::write(folder, suiteSchema(), path);
        for (const QString& name : {QString("levels/../../../stray"), scratch.filePath("stray")}) {
            Database(path).run("INSERT INTO backup_files VALUES (?, 'x')", {name});
        }
        backupFile::restore(path, folder, suiteSchema());
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"backup"});
    }

    static void whatIsNoBackupIsRefusedWithItsCause() {
        const QTemporaryDir scratch;
        const QString path = scratch.filePath("file");
        const auto cause = [&] {
            return rejection([&] { backupFile::check(path, suiteSchema()); });
        };
        for (const char* bytes : {"", "a letter"}) {
            writeFile(path, bytes);
            VERIFY_CONTAINS(cause(), "not a backup of Quartet");
        }
        writeFile(path, "");
        for (const auto& [version, words] :
             {std::pair{1, "not a backup"}, {2, "not a backup"}, {3, "newer version"}}) {
            Database(path).run(QString("PRAGMA user_version = %1").arg(version));
            VERIFY_CONTAINS(cause(), words);
        }
        const DataFolder folder{scratch.path()};
        addMatches(folder, 1);
        VERIFY_CONTAINS(
            rejection([&] { backupFile::write(folder, suiteSchema(), folder.databaseFile()); }),
            "the database itself");
    }
};

QTEST_GUILESS_MAIN(BackupsTest)
#include "backups_test.moc"
