#pragma once

#include "common/storage/database.h"

#include <memory>

namespace quartet {

/// A database file that is open for writing, with its write-ahead log.
class DatabaseFile {
public:
    /// Calls `check` before anything in the file is changed. Throws DatabaseError.
    DatabaseFile(QString path, const std::function<void(Database&)>& check);
    ~DatabaseFile();
    Q_DISABLE_COPY_MOVE(DatabaseFile)

    Database& database() { return *database_; }
    /// Whether the file has since been deleted, emptied, or replaced by another.
    bool isGone() const;

private:
    QString path_;
    std::unique_ptr<Database> database_;
    quint64 identity_ = 0;
};

/// SQLite would apply the log of a file that has been replaced to the new one, and corrupt it.
void discardStaleLog(const QString& path);

} // namespace quartet
