#include "common/storage/replay_format.h"
#include "games/sokoban/formats/reader.h"
#include "games/sokoban/formats/source.h"
#include "tests/support/files.h"
#include "tests/support/random_play.h"
#include "tests/support/window_rig.h"

#include <QFileDialog>
#include <QFileSystemModel>
#include <QSignalSpy>

#include <filesystem>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

using namespace quartet;
using namespace quartet::sokoban;
using namespace quartet::testing;

namespace {

constexpr const char* corridor = "#####\n#@$.#\n#####\n";

#ifdef Q_OS_LINUX
/// This kind of lock conflicts with SQLite's even within one process.
bool isLocked(const QFile& file) {
    struct flock whole{};
    whole.l_type = F_WRLCK;
    return fcntl(file.handle(), F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}
#endif

} // namespace

class DatabaseLocksTest : public QObject {
    Q_OBJECT

private slots:
    static void noDatabaseIsReadOrReplaced() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("room.xsb"), corridor);
        for (const char* name : {"quartet.sqlite", "quartet.sqlite-wal", "quartet.sqlite-shm",
                                 "quartet.sqlite-journal", "backup.SQLITE"}) {
            const QString path = folder.filePath(name);
            writeFile(path, QByteArray("{\n") + corridor);
            QVERIFY(!looksLikeReplay(path));
            VERIFY_CONTAINS(rejection([&] { readCollectionAt(path); }), "is a database");
            VERIFY_CONTAINS(rejection([&] { readReplayFile(path, nullptr); }), "is a database");
            VERIFY_CONTAINS(rejection([&] { saveFile(path, {}); }), "is a database");
            VERIFY_CONTAINS(rejection([&] { writeReplayFile(path, {}); }), "is a database");
        }
        QCOMPARE(readCollectionAt(folder.path()).levels.size(), 1);
    }

    static void openingTheDataFolderDropsNoLock() {
#ifdef Q_OS_LINUX
        const QTemporaryDir above;
        const QString data = above.filePath("data");
        // They outlive the rig, since closing them drops the locks too.
        QFile database(data + "/quartet.sqlite");
        QFile index(data + "/quartet.sqlite-shm");
        WindowRig rig(data);
        rig.store().flush();
        QVERIFY(database.open(QIODevice::ReadOnly) && index.open(QIODevice::ReadOnly));
        const auto keepsLocks = [&] { return isLocked(database) && isLocked(index); };
        if (!keepsLocks()) {
            QSKIP("This file system does not show its locks.");
        }
        QVERIFY(QFile::link(data, above.filePath("folder")));
        QVERIFY(database.link(above.filePath("soft.sok")));
        QVERIFY(index.link(above.filePath("soft.quartet-replay")));
        std::filesystem::create_hard_link(index.filesystemFileName(),
                                          above.filePath("hard.sok").toStdString());
        for (const char* path : {"data", ".", "folder", "folder/quartet.sqlite", "soft.sok",
                                 "data/quartet.sqlite-shm", "soft.quartet-replay", "hard.sok"}) {
            rig.window().open(above.filePath(path));
            rig.settle();
            rig.press(Qt::Key_Escape);
            QVERIFY2(keepsLocks(), path);
        }

        // Qt's file dialog looks into the files that it lists, to name their types.
        rig.press(Qt::Key_O, Qt::ControlModifier);
        auto& dialog = rig.get<QFileDialog>();
        QSignalSpy listed(dialog.findChild<QFileSystemModel*>(),
                          &QFileSystemModel::directoryLoaded);
        dialog.setNameFilter("*");
        dialog.setDirectory(data);
        QTRY_VERIFY(listed.contains(QVariantList{data}));
        rig.settle();
        QVERIFY(keepsLocks());
#else
        QSKIP("Only Linux shows a process its own locks.");
#endif
    }
};

QTEST_MAIN(DatabaseLocksTest)
#include "database_locks_test.moc"
