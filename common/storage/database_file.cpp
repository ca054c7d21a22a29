#include "common/storage/database_file.h"

#include "common/platform/file_identity.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>
#include <QTemporaryFile>
#include <QThread>

namespace quartet {
namespace {

/// This file names the database and the log that belong together, by their identities. In a copy of
/// the whole folder both are new, and the log is kept.
QString pairFileOf(const QString& path) {
    return path + "-pair";
}

QByteArrayList presentPair(const QString& path) {
    return {QByteArray::number(identityOf(path)), QByteArray::number(identityOf(path + "-wal"))};
}

QByteArrayList notedPair(const QString& path) {
    QFile file(pairFileOf(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList();
}

void notePair(const QString& path) {
    QSaveFile file(pairFileOf(path));
    if (notedPair(path) != presentPair(path) && file.open(QIODevice::WriteOnly)) {
        file.write(presentPair(path).join(' '));
        file.commit();
    }
}

/// A write-ahead log needs it, and some folders that a virtual machine shares do not have it.
bool hasSharedMemory(const QString& path) {
    QTemporaryFile probe(path + "-XXXXXX-shm");
    return !probe.open() || !probe.resize(1) || probe.map(0, 1) != nullptr;
}

/// SQLite does not wait when two programs switch a file's mode at once.
void setJournalMode(Database& database, const QString& mode) {
    for (const QDeadlineTimer patience(Database::patience);; QThread::msleep(10)) {
        try {
            database.run("PRAGMA journal_mode = " + mode);
            return;
        } catch (const DatabaseError& error) {
            if (error.fault() != DatabaseError::Fault::Busy || patience.hasExpired()) {
                throw;
            }
        }
    }
}

/// Only a connection that shares nothing can take in a log that the file has already.
void switchToRollbackJournal(const QString& path, const std::function<void(Database&)>& check) {
    // Two such connections at once would each keep a read lock, and wait for the other's.
    QLockFile turn(path + ".journal-lock");
    if (!turn.lock()) {
        throw DatabaseError(DatabaseError::Fault::Disk, "the database cannot be locked");
    }
    Database alone(path);
    alone.run("PRAGMA locking_mode = EXCLUSIVE");
    check(alone);
    setJournalMode(alone, "DELETE");
}

} // namespace

void discardStaleLog(const QString& path) {
    const QByteArrayList noted = notedPair(path);
    const QByteArrayList present = presentPair(path);
    if (noted.size() == 2 && noted.last() == present.last() && noted.first() != present.first()) {
        for (const QString& stale : {path + "-wal", path + "-shm", pairFileOf(path)}) {
            QFile::remove(stale);
        }
    }
}

DatabaseFile::DatabaseFile(QString path, const std::function<void(Database&)>& check)
    : path_(std::move(path)) {
    discardStaleLog(path_);
    if (hasSharedMemory(path_)) {
        database_ = std::make_unique<Database>(path_);
        check(*database_);
        setJournalMode(*database_, "WAL");
        // With the log, a power cut can then cost the last writes but cannot damage the file.
        database_->run("PRAGMA synchronous = NORMAL");
    } else {
        switchToRollbackJournal(path_, check);
        database_ = std::make_unique<Database>(path_);
    }
    database_->run("PRAGMA foreign_keys = ON");
    database_->run("PRAGMA user_version"); // The first read makes the log.
    identity_ = identityOf(path_);
    notePair(path_);
}

DatabaseFile::~DatabaseFile() {
    database_.reset();
    discardStaleLog(path_);
    if (!QFile::exists(path_ + "-wal")) {
        QFile::remove(pairFileOf(path_));
    }
}

bool DatabaseFile::isGone() const {
    return identityOf(path_) != identity_ || QFileInfo(path_).size() == 0;
}

} // namespace quartet
