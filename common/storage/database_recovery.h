#pragma once

#include "common/storage/database_file.h"
#include "common/storage/rolling_backups.h"
#include "common/storage/store_problem.h"

#include <memory>

namespace quartet {

/// Keeps one connection usable, whatever happens to its file: opens, upgrades and backs it up,
/// follows a file that is replaced, sets a damaged one aside, and reads one that cannot be written.
/// For use on one thread.
class DatabaseRecovery {
public:
    using Work = std::function<void(Database&)>;
    using Report = std::function<void(const StoreProblem&)>;

    enum class Attempt {
        Done,
        /// The file cannot take it now.
        Postponed,
        /// It would never succeed.
        Refused,
    };

    /// Opens the file at once. `progress` hears of an upgrade.
    DatabaseRecovery(DataFolder folder, Schema schema, Report report, ProgressReport progress);

    /// In both, `work` may be called again after it has thrown.
    void read(const Work& work);
    /// In a transaction, after waiting at most `patience` for another program's lock.
    Attempt write(const Work& work, std::chrono::milliseconds patience = Database::patience);

    /// Looks through the whole file, and salvages it if it is damaged. Returns whether it was.
    bool mend(const QString& cause = "a check has found damage");
    void backUpNow() { backups_.renew(); }

private:
    Database& file();
    std::unique_ptr<DatabaseFile> open();
    void upgrade(Database& database);
    bool tryToOpen();
    void withMending(const std::function<void()>& work);
    void reportWriting(const DatabaseError& error);

    DataFolder folder_;
    Schema schema_;
    Report report_;
    ProgressReport progress_;
    std::unique_ptr<DatabaseFile> file_;
    /// False while the file cannot be opened for writing. Only a write then tries it again.
    bool isUsable_ = false;
    /// What is read meanwhile, if the file is missing or of an older version.
    std::unique_ptr<Database> upgradedCopy_;
    /// Last, so that the final backup is made while the file is open.
    RollingBackups backups_;
};

} // namespace quartet
