#include "common/storage/database_recovery.h"

#include "common/platform/file_identity.h"
#include "common/storage/salvage.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QThread>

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

/// SQLite does not wait when two programs switch a new file to WAL at once.
void useWal(Database& database) {
    for (const QDeadlineTimer patience(Database::patience);; QThread::msleep(10)) {
        try {
            database.run("PRAGMA journal_mode = WAL");
            return;
        } catch (const DatabaseError& error) {
            if (error.fault() != Fault::Busy || patience.hasExpired()) {
                throw;
            }
        }
    }
}

} // namespace

DatabaseRecovery::DatabaseRecovery(DataFolder folder, Schema schema, Report report,
                                   ProgressReport progress)
    : folder_(std::move(folder)), schema_(std::move(schema)), report_(std::move(report)),
      progress_(std::move(progress)) {
    tryToOpen();
}

Database& DatabaseRecovery::file() {
    if (!file_ || identityOf(folder_.databaseFile()) != fileId_) {
        file_.reset();
        file_ = open();
        fileId_ = identityOf(folder_.databaseFile());
        upgradedCopy_.reset();
    }
    return *file_;
}

std::unique_ptr<Database> DatabaseRecovery::open() {
    if (!makeWritable(folder_)) {
        throw DatabaseError(Fault::Disk, {});
    }
    auto database = std::make_unique<Database>(folder_.databaseFile());
    schema_.refuseNewer(*database);
    useWal(*database);
    // With WAL, a power cut can then cost the last writes but cannot damage the file.
    database->run("PRAGMA synchronous = NORMAL");
    database->run("PRAGMA foreign_keys = ON");
    if (Schema::versionOf(*database) > 0 && !schema_.isCurrent(*database)) {
        upgrade(*database);
    }
    schema_.migrate(*database);
    return database;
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
        file_.reset();
        if (const auto place = setAsideIfDamaged(folder_, schema_)) {
            report_({Kind::Damaged, error.what(), *place});
        }
        work();
    }
}

bool DatabaseRecovery::tryToOpen() {
    try {
        withMending([this] { file(); });
    } catch (const DatabaseError& error) {
        reportWriting(error);
    }
    return file_ != nullptr;
}

void DatabaseRecovery::reportWriting(const DatabaseError& error) {
    Kind kind = Kind::Unreadable;
    if (error.fault() == Fault::NewerVersion) {
        kind = Kind::NewerVersion;
        file_.reset();
    } else if (error.fault() == Fault::Disk || error.fault() == Fault::Busy) {
        kind = makeWritable(folder_) ? Kind::SaveFailed : Kind::Unwritable;
    }
    report_({kind, error.what()});
}

void DatabaseRecovery::read(const Work& work) {
    try {
        if (file_ && tryToOpen()) {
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
