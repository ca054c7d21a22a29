#pragma once

#include "common/storage/database_recovery.h"

#include <QTimer>

#include <any>
#include <deque>

namespace quartet {

struct Write {
    /// For telling the player what has not been saved.
    enum class Content { Result, SavedGame, Other };

    /// Runs in a transaction, and perhaps much later, so it must own all that it uses.
    DatabaseRecovery::Work work;
    Content content = Content::Other;
    /// Of writes in a row that have the same subject, only the last has to be made.
    QString subject{};
    /// What a reader needs to know of it while it waits.
    std::any note{};
};

/// Makes writes in their order. Those that the file cannot take are tried again until it can.
class WriteQueue {
public:
    explicit WriteQueue(DatabaseRecovery& database);
    /// Tries a last time.
    ~WriteQueue() { flush(); }
    Q_DISABLE_COPY_MOVE(WriteQueue)

    void add(Write write);
    /// True if nothing waits any more.
    bool flush(std::chrono::milliseconds patience = Database::patience);

    const std::deque<Write>& waiting() const { return waiting_; }

private:
    DatabaseRecovery& database_;
    std::deque<Write> waiting_;
    QTimer retry_;
};

} // namespace quartet
