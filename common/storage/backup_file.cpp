#include "common/storage/backup_file.h"

#include "common/storage/damaged_file.h"
#include "common/storage/database_file.h"
#include "common/storage/rolling_backups.h"
#include "common/storage/table_copy.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace quartet::backupFile {
namespace {

constexpr const char* filesTable = "backup_files";

/// The files and folders that are covered, by their names in the data folder.
QStringList entriesOf(const DataFolder& folder, const Schema& schema) {
    QStringList names{QFileInfo(folder.settingsFile()).fileName()};
    for (const GameTables& game : schema.games) {
        names << game.folders;
    }
    return names;
}

[[noreturn]] void failAt(const QFile& file) {
    throw InvalidData((file.fileName() + ": " + file.errorString()).toStdString());
}

void withCause(const std::function<void()>& work) {
    try {
        work();
    } catch (const DatabaseError& error) {
        throw InvalidData(error.what());
    }
}

void addFiles(Database& backup, const DataFolder& folder, const Schema& schema) {
    const QDir root(folder.path);
    QStringList paths;
    for (const QString& name : entriesOf(folder, schema)) {
        if (QFileInfo(root.filePath(name)).isFile()) {
            paths << root.filePath(name);
        }
        QDirIterator files(root.filePath(name), QDir::Files | QDir::Hidden,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            paths << files.next();
        }
    }
    backup.run(QString("CREATE TABLE %1 (path TEXT PRIMARY KEY, content BLOB)").arg(filesTable));
    for (const QString& path : std::as_const(paths)) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            failAt(file);
        }
        backup.run(QString("INSERT INTO %1 VALUES (?, ?)").arg(filesTable),
                   {root.relativeFilePath(path), file.readAll()});
    }
}

/// Only into the covered folders, whatever paths the backup has.
void extractFiles(Database& backup, const QStringList& covered, const QDir& target) {
    for (QSqlQuery row = backup.run(QString("SELECT path, content FROM ") + filesTable);
         advance(row);) {
        const QString path = QDir::cleanPath(row.value(0).toString());
        if (!covered.contains(path.section('/', 0, 0))) {
            continue;
        }
        QFile file(target.filePath(path));
        if (!target.mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(row.value(1).toByteArray()) < 0 || !file.flush()) {
            failAt(file);
        }
    }
}

/// Renames files and folders, and puts them all back unless it is told to keep the result.
class Moves {
public:
    Moves() = default;
    ~Moves() {
        for (; !done_.isEmpty(); done_.removeLast()) {
            QDir().rename(done_.last().second, done_.last().first);
        }
    }
    Q_DISABLE_COPY_MOVE(Moves)

    void moveIfPresent(const QString& from, const QString& to) {
        if (!QFileInfo::exists(from)) {
            return;
        }
        if (!QDir().rename(from, to)) {
            throw InvalidData(Phrase("Backup", "%1 cannot be replaced"), from.toStdString());
        }
        done_.append({from, to});
    }
    void keep() { done_.clear(); }

private:
    QList<std::pair<QString, QString>> done_;
};

} // namespace

void write(const DataFolder& folder, const Schema& schema, const QString& path) {
    if (QFileInfo(path) == QFileInfo(folder.databaseFile())) {
        throw InvalidData(Phrase("Backup", "that is the database itself"));
    }
    withCause([&] {
        copyDatabase(*openReadOnly(folder.databaseFile()), path, [&](Database& backup) {
            backup.transaction([&] { addFiles(backup, folder, schema); });
        });
    });
}

void check(const QString& path, const Schema& schema) {
    const Phrase foreign("Backup", "it is not a backup of Quartet, or it is damaged");
    try {
        const std::unique_ptr<Database> backup = openReadOnly(path);
        schema.refuseNewer(*backup);
        if (Schema::versionOf(*backup) < 1 || !isSound(*backup)) {
            throw InvalidData(foreign);
        }
        if (!schema.isCurrent(*backup)) {
            upgradeInMemory(*backup, schema);
        }
    } catch (const DatabaseError& error) {
        throw InvalidData(error.fault() == DatabaseError::Fault::NewerVersion
                              ? Phrase("Backup", "it comes from a newer version of Quartet")
                              : foreign);
    }
}

void restore(const QString& path, const DataFolder& folder, const Schema& schema) {
    const QTemporaryDir staged(folder.path + "/restoring-XXXXXX");
    if (!staged.isValid()) {
        throw InvalidData(staged.errorString().toStdString());
    }
    const QDir root(folder.path);
    Moves moves;
    // All is unpacked before anything is replaced, so that a full disk changes nothing.
    withCause([&] {
        copyDatabase(*openReadOnly(path), folder.databaseFile(), [&](Database& copy) {
            if (!tablesIn(copy).contains(filesTable)) {
                return;
            }
            const QStringList covered = entriesOf(folder, schema);
            extractFiles(copy, covered, QDir(staged.path()));
            copy.run(QString("DROP TABLE ") + filesTable);
            for (const QString& name : covered) {
                moves.moveIfPresent(root.filePath(name), staged.filePath("former-" + name));
                moves.moveIfPresent(staged.filePath(name), root.filePath(name));
            }
        });
    });
    moves.keep();
    discardStaleLog(folder.databaseFile());
    // The latest rolling backup must not bring back what has just been replaced.
    RollingBackups::make(folder, schema);
}

} // namespace quartet::backupFile
