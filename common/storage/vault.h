#pragma once

#include "common/storage/data_folder.h"
#include "common/storage/database.h"
#include "common/storage/store_problem.h"

#include <QTimer>

#include <deque>
#include <memory>

namespace quartet {

/// Keeps a database usable whatever happens to its file. For use on one thread.
///
/// While the file cannot be written, a copy in memory stands in for it, and the writes also wait
/// in a backlog. As soon as the file takes the backlog, the copy is dropped.
class Vault {
public:
    using Work = std::function<void(Database&)>;
    using Report = std::function<void(const StoreProblem&)>;

    Vault(DataFolder folder, Report report);
    /// Tries the backlog a last time.
    ~Vault();
    Q_DISABLE_COPY_MOVE(Vault)

    /// `work` may be called again after it has thrown.
    void read(const Work& work);

    /// Does `work` in a transaction, and perhaps again later, so it must own all that it uses. Of
    /// writes in a row that have the same `subject`, only the last is repeated. False if it is
    /// lost.
    bool write(Work work, const QString& subject = {});

    /// Tries the backlog now. True if nothing waits any more.
    bool catchUp(std::chrono::milliseconds patience = Database::patience);

private:
    struct Write {
        Work work;
        QString subject;
    };

    std::unique_ptr<Database> openFile();
    std::unique_ptr<Database> openMended();
    void setAside(const DatabaseError& damage);
    void standIn(const DatabaseError& error);
    void recoverFrom(const DatabaseError& error);
    bool attempt(const Work& work, StoreProblem::Kind failure);
    void writeBacklog(Database& file);

    DataFolder folder_;
    Report report_;
    /// Null only if SQLite itself is missing.
    std::unique_ptr<Database> database_;
    bool isStandIn_ = false;
    /// Tells the file that is open from one that has since taken its name.
    quint64 fileId_ = 0;
    std::deque<Write> backlog_;
    QTimer retry_;
};

} // namespace quartet
