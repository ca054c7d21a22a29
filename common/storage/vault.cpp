#include "common/storage/vault.h"

#include "common/platform/file_identity.h"
#include "common/storage/rescue.h"
#include "common/storage/schema.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace quartet {
namespace {

using namespace std::chrono_literals;
using Fault = DatabaseError::Fault;
using Kind = StoreProblem::Kind;

constexpr auto retryInterval = 2s;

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

Vault::Vault(DataFolder folder, Report report)
    : folder_(std::move(folder)), report_(std::move(report)) {
    retry_.setSingleShot(true);
    retry_.setInterval(retryInterval);
    // Reads queue behind a retry, so it must not wait long for a lock.
    retry_.callOnTimeout([this] { catchUp(100ms); });
    try {
        database_ = openMended();
    } catch (const DatabaseError& error) {
        standIn(error);
    }
}

Vault::~Vault() {
    catchUp();
}

std::unique_ptr<Database> Vault::openFile() {
    if (!makeWritable(folder_)) {
        throw DatabaseError(Fault::Disk, {});
    }
    auto database = std::make_unique<Database>(folder_.databaseFile());
    schema::refuseNewer(*database);
    useWal(*database);
    // With WAL, a power cut can then cost the last writes but cannot damage the file.
    database->run("PRAGMA synchronous = NORMAL");
    database->run("PRAGMA foreign_keys = ON");
    schema::migrate(*database);
    fileId_ = identityOf(folder_.databaseFile());
    return database;
}

std::unique_ptr<Database> Vault::openMended() {
    try {
        return openFile();
    } catch (const DatabaseError& error) {
        if (error.fault() != Fault::Damage) {
            throw;
        }
        setAside(error);
        return openFile();
    }
}

void Vault::setAside(const DatabaseError& damage) {
    if (const auto place = rescue::setAsideIfDamaged(folder_.databaseFile())) {
        report_({Kind::Damaged, damage.what(), *place});
    }
}

void Vault::standIn(const DatabaseError& error) {
    isStandIn_ = true;
    StoreProblem problem{Kind::Unreadable, error.what()};
    if (error.fault() == Fault::NewerVersion) {
        problem.kind = Kind::NewerVersion;
    } else if (error.fault() == Fault::Disk || error.fault() == Fault::Busy) {
        problem.kind = makeWritable(folder_) ? Kind::SaveFailed : Kind::Unwritable;
    }
    try {
        database_ = rescue::copyInMemory(folder_.databaseFile());
    } catch (const DatabaseError& failure) {
        problem = {failure.fault() == Fault::NewerVersion ? Kind::NewerVersion : Kind::Unreadable,
                   failure.what()};
        database_ = rescue::emptyInMemory();
    }
    report_(problem);
}

void Vault::recoverFrom(const DatabaseError& error) {
    if (error.fault() != Fault::Damage && error.fault() != Fault::Replaced) {
        standIn(error);
        return;
    }
    try {
        database_.reset();
        if (error.fault() == Fault::Damage) {
            setAside(error);
        }
        database_ = openMended();
    } catch (const DatabaseError& next) {
        standIn(next);
    }
}

/// Where the file is at fault, the work is tried again on whatever takes its place.
bool Vault::attempt(const Work& work, Kind failure) {
    for (int triesLeft = 3; database_ != nullptr; --triesLeft) {
        try {
            if (!isStandIn_ && identityOf(folder_.databaseFile()) != fileId_) {
                throw DatabaseError(Fault::Replaced, "the file keeps being replaced");
            }
            work(*database_);
            return true;
        } catch (const DatabaseError& error) {
            if (isStandIn_ || error.fault() == Fault::Statement) {
                report_({failure, error.what()});
                break;
            }
            triesLeft > 1 ? recoverFrom(error) : standIn(error);
        } catch (const std::runtime_error& error) {
            report_({failure, error.what()});
            break;
        }
    }
    return false;
}

void Vault::read(const Work& work) {
    attempt(work, Kind::Unreadable);
}

bool Vault::write(Work work, const QString& subject) {
    const auto transact = [&](Database& database) {
        database.transaction([&] {
            schema::refuseNewer(database); // It may have been migrated since it was opened.
            work(database);
        });
    };
    if (!attempt(transact, Kind::SaveFailed)) {
        return false;
    }
    if (isStandIn_) {
        if (!subject.isEmpty() && !backlog_.empty() && backlog_.back().subject == subject) {
            backlog_.pop_back();
        }
        backlog_.push_back({std::move(work), subject});
        if (!retry_.isActive()) {
            retry_.start();
        }
    }
    return true;
}

/// In one transaction, so that the stand-in stays true to the file if it fails.
void Vault::writeBacklog(Database& file) {
    file.transaction([&] {
        for (const Write& write : backlog_) {
            file.run("SAVEPOINT write");
            try {
                write.work(file);
            } catch (const std::runtime_error& error) {
                const auto* refusal = dynamic_cast<const DatabaseError*>(&error);
                if (refusal != nullptr && refusal->fault() != Fault::Statement) {
                    throw;
                }
                // It would never succeed, and must not hold up the others.
                file.run("ROLLBACK TO write");
                report_({Kind::SaveFailed, error.what()});
            }
            file.run("RELEASE write");
        }
    });
}

bool Vault::catchUp(std::chrono::milliseconds patience) {
    if (backlog_.empty()) {
        return true;
    }
    try {
        std::unique_ptr<Database> file = openMended();
        file->setPatience(patience);
        writeBacklog(*file);
        backlog_.clear();
        database_ = std::move(file);
        isStandIn_ = false;
        database_->setPatience(Database::patience);
    } catch (const DatabaseError& error) {
        if (error.fault() == Fault::Damage) {
            setAside(error);
        }
        if (error.fault() != Fault::NewerVersion) {
            retry_.start();
        }
    }
    return backlog_.empty();
}

} // namespace quartet
