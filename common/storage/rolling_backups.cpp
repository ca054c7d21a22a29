#include "common/storage/rolling_backups.h"

#include "common/storage/damaged_file.h"
#include "common/storage/database_file.h"
#include "common/storage/table_copy.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace quartet {
namespace {

using namespace std::chrono_literals;

constexpr auto interval = 10min;

/// What a program that was killed while copying has left.
void removeLeftovers(const QDir& folder) {
    for (const QFileInfo& scratch : folder.entryInfoList({"*.part-*"}, QDir::Dirs)) {
        if (scratch.lastModified().daysTo(QDateTime::currentDateTime()) > 1) {
            QDir(scratch.filePath()).removeRecursively();
        }
    }
}

} // namespace

void copyDatabase(Database& source, const QString& target,
                  const std::function<void(Database&)>& finish) {
    if (!isSound(source)) {
        throw DatabaseError(DatabaseError::Fault::Damage, "the database is damaged");
    }
    const QTemporaryDir scratch(target + ".part-XXXXXX");
    if (!scratch.isValid()) {
        throw DatabaseError(DatabaseError::Fault::Disk, scratch.errorString());
    }
    QFile copy(scratch.filePath("database"));
    source.run("VACUUM INTO ?", {copy.fileName()});
    if (finish) {
        Database database(copy.fileName());
        finish(database);
    }
    // Unlike Qt's, this rename replaces the target in one step.
    try {
        std::filesystem::rename(copy.filesystemFileName(), QFile(target).filesystemFileName());
    } catch (const std::filesystem::filesystem_error& error) {
        throw DatabaseError(DatabaseError::Fault::Disk,
                            QString::fromStdString(error.code().message()));
    }
}

RollingBackups::~RollingBackups() {
    running_.waitForFinished();
    // Copying a large file would hold up every exit, so it waits a minute for each mebibyte.
    if (hasChanges_ &&
        isOlderThan(std::chrono::minutes(QFileInfo(folder_.databaseFile()).size() >> 20))) {
        make(folder_, schema_);
    }
}

bool RollingBackups::isOlderThan(std::chrono::minutes age) const {
    const QFileInfoList backups = all(folder_);
    // A time in the future comes from a clock that has been set back.
    return backups.isEmpty() ||
           std::abs(backups.first().lastModified().secsTo(QDateTime::currentDateTime())) >=
               std::chrono::seconds(age).count();
}

void RollingBackups::noteChange() {
    hasChanges_ = true;
    if (nextLook_.hasExpired()) {
        nextLook_.setRemainingTime(interval);
        if (isOlderThan(interval)) {
            renew();
        }
    }
}

void RollingBackups::renew() {
    hasChanges_ = false;
    running_ = task_.start([this](const std::stop_token& stop) {
        if (make(folder_, schema_) == Outcome::FoundDamage) {
            task_.post(stop, onDamage_);
        }
    });
}

RollingBackups::Outcome RollingBackups::make(const DataFolder& folder, const Schema& schema) {
    const QDir backups(folder.backupFolder());
    try {
        if (!QFile::exists(folder.databaseFile()) || !backups.mkpath(".")) {
            return Outcome::Failed;
        }
        discardStaleLog(folder.databaseFile());
        Database source(folder.databaseFile());
        if (!schema.isCurrent(source)) {
            return Outcome::Failed;
        }
        copyDatabase(
            source,
            backups.filePath("quartet-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite"));
    } catch (const DatabaseError& error) {
        return error.fault() == DatabaseError::Fault::Damage ? Outcome::FoundDamage
                                                             : Outcome::Failed;
    }
    for (const QFileInfo& old : all(folder).mid(daysKept)) {
        QFile::remove(old.filePath());
    }
    removeLeftovers(backups);
    return Outcome::Made;
}

QFileInfoList RollingBackups::all(const DataFolder& folder) {
    return QDir(folder.backupFolder())
        .entryInfoList({"quartet-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].sqlite"}, QDir::Files,
                       QDir::Time);
}

void RollingBackups::setAside(const DataFolder& folder) {
    for (const QFileInfo& backup : all(folder)) {
        const QString time = backup.lastModified().toString("yyyy-MM-dd-HHmmss-zzz");
        QFile::rename(backup.filePath(), backup.dir().filePath("former-" + time + ".sqlite"));
    }
}

std::optional<QFileInfo> RollingBackups::latestSound(const DataFolder& folder,
                                                     const Schema& schema) {
    for (const QFileInfo& backup : all(folder)) {
        try {
            const std::unique_ptr<Database> database = openReadOnly(backup.filePath());
            if (schema.isCurrent(*database) && isSound(*database)) {
                return backup;
            }
        } catch (const DatabaseError&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace quartet
