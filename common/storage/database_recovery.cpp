#include "common/storage/database_recovery.h"

#include "common/storage/salvage.h"
#include "common/storage/table_copy.h"

#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QTemporaryFile>

namespace quartet {
namespace {

using Fault = DatabaseError::Fault;
using Kind = StoreProblem::Kind;

/// Of an upgrade's time, in hundredths.
constexpr int copyingShare = 20;

bool makeWritable(const DataFolder& folder) {
    const QFileInfo file(folder.databaseFile());
    return QDir().mkpath(folder.path) && QFileInfo(folder.path).isWritable() &&
           (!file.exists() || file.isWritable());
}

/// SQLite often reports a full disk as no more than an "I/O error".
bool hasRoom(const DataFolder& folder) {
    constexpr qsizetype ample = qsizetype{256} << 10;
    QTemporaryFile probe(folder.databaseFile() + "-XXXXXX");
    return probe.open() && probe.write(QByteArray(ample, ' ')) == ample && probe.flush();
}

} // namespace

DatabaseRecovery::DatabaseRecovery(DataFolder folder, Schema schema, Report report,
                                   ProgressReport progress)
    : folder_(std::move(folder)), schema_(std::move(schema)), report_(std::move(report)),
      progress_(std::move(progress)), backups_(folder_, schema_, [this] { mend(); }) {
    tryToOpen();
}

Database& DatabaseRecovery::file() {
    if (!file_ || file_->isGone()) {
        file_.reset();
        file_ = open();
        upgradedCopy_.reset();
    }
    return file_->database();
}

std::unique_ptr<DatabaseFile> DatabaseRecovery::open() {
    if (!makeWritable(folder_)) {
        throw DatabaseError(Fault::Disk, {});
    }
    if (const QFileInfo info(folder_.databaseFile()); !info.exists()) {
        RollingBackups::setAside(folder_);
    } else if (info.size() == 0 && !RollingBackups::all(folder_).isEmpty()) {
        // To SQLite, it would be a new database.
        throw DatabaseError(Fault::Damage, "the file is empty");
    }
    auto opened = std::make_unique<DatabaseFile>(
        folder_.databaseFile(), [this](Database& database) { schema_.refuseNewer(database); });
    Database& database = opened->database();
    if (Schema::versionOf(database) > 0 && !schema_.isCurrent(database)) {
        upgrade(database);
        backups_.noteChange();
    }
    schema_.migrate(database);
    return opened;
}

/// The file is copied aside first, as the version that wrote it can open it.
void DatabaseRecovery::upgrade(Database& database) {
    progress_(0);
    // A second program waits here for as long as the first is alive, and then has nothing to do.
    QLockFile lock(folder_.databaseFile() + ".upgrade-lock");
    lock.setStaleLockTime(0);
    if (!lock.lock()) {
        throw DatabaseError(Fault::Disk, "the database cannot be locked for its upgrade");
    }
    if (schema_.isCurrent(database)) {
        return;
    }
    const QString unfinished = folder_.databaseFile() + ".copy";
    const QString copy = folder_.freeName(QString("version-%1").arg(Schema::versionOf(database)));
    auto discardCopy = qScopeGuard([&] {
        QFile::remove(unfinished);
        QFile::remove(copy);
    });
    QFile::remove(unfinished);
    database.run("VACUUM INTO ?", {unfinished});
    if (!QFile::rename(unfinished, copy)) {
        throw DatabaseError(Fault::Disk, "the database cannot be copied before its upgrade");
    }
    schema_.migrate(database, [this](int percent) {
        progress_(copyingShare + percent * (100 - copyingShare) / 100);
    });
    discardCopy.dismiss();
}

/// If the work meets damage, it is done again on the file that takes the damaged one's place.
void DatabaseRecovery::withMending(const std::function<void()>& work) {
    try {
        work();
    } catch (const DatabaseError& error) {
        if (error.fault() != Fault::Damage) {
            throw;
        }
        mend(error.what()); // If it does nothing, another program may just have done it.
        work();
    } catch (const InvalidData& error) {
        if (!mend(error.what())) {
            throw;
        }
        work();
    }
}

bool DatabaseRecovery::mend(const QString& cause) {
    file_.reset();
    const std::optional<Salvage> salvage = salvageIfDamaged(folder_, schema_);
    if (salvage) {
        report_({Kind::Damaged, cause, *salvage});
    }
    return salvage.has_value();
}

bool DatabaseRecovery::tryToOpen() {
    try {
        withMending([this] { file(); });
    } catch (const DatabaseError& error) {
        reportWriting(error);
    }
    isUsable_ = file_ != nullptr;
    return isUsable_;
}

void DatabaseRecovery::reportWriting(const DatabaseError& error) {
    Kind kind = Kind::Unreadable;
    if (error.fault() == Fault::NewerVersion) {
        kind = Kind::NewerVersion;
        file_.reset();
        isUsable_ = false;
    } else if (error.fault() == Fault::Disk || error.fault() == Fault::Busy) {
        const bool isFull = error.fault() == Fault::Disk && !hasRoom(folder_);
        kind = isFull ? Kind::DiskFull : Kind::SaveFailed;
        kind = makeWritable(folder_) ? kind : Kind::Unwritable;
    }
    report_({kind, error.what()});
}

void DatabaseRecovery::read(const Work& work) {
    try {
        if (isUsable_ && tryToOpen()) {
            withMending([&] { work(file()); });
            return;
        }
        if (!upgradedCopy_) {
            std::unique_ptr<Database> readOnly = openReadOnly(folder_.databaseFile());
            schema_.refuseNewer(*readOnly);
            if (schema_.isCurrent(*readOnly)) {
                work(*readOnly);
                return;
            }
            upgradedCopy_ = upgradeInMemory(*readOnly, schema_);
        }
        work(*upgradedCopy_);
    } catch (const DatabaseError& error) {
        report_({error.fault() == Fault::NewerVersion ? Kind::NewerVersion : Kind::Unreadable,
                 error.what()});
    } catch (const InvalidData& error) {
        report_({Kind::Unreadable, error.what()});
    }
}

DatabaseRecovery::Attempt DatabaseRecovery::write(const Work& work,
                                                  std::chrono::milliseconds patience) {
    if (!tryToOpen()) {
        return Attempt::Postponed;
    }
    try {
        withMending([&] {
            Database& database = file();
            database.setPatience(patience);
            database.transaction([&] {
                schema_.refuseNewer(database); // It may have been upgraded since it was opened.
                work(database);
            });
        });
        backups_.noteChange();
        return Attempt::Done;
    } catch (const DatabaseError& error) {
        if (error.fault() != Fault::Statement) {
            reportWriting(error);
            return Attempt::Postponed;
        }
        report_({Kind::SaveFailed, error.what()});
    } catch (const InvalidData& error) {
        report_({Kind::SaveFailed, error.what()});
    }
    return Attempt::Refused;
}

} // namespace quartet
