#pragma once

#include "common/storage/write_queue.h"

#include <QFuture>
#include <QThread>

#include <atomic>

namespace quartet {

/// The one connection to a data folder's database, on a thread of its own. Repositories such as
/// Results and Saves do their work through it.
///
/// Writes are queued and return at once; a read waits for the writes before it. Whatever happens to
/// the file is dealt with and reported here, so callers never have to check. Any thread may call.
class Store : public QObject {
    Q_OBJECT

public:
    Store(DataFolder folder, Schema schema);
    /// Finishes the queued writes.
    ~Store() override;

    const DataFolder& folder() const { return folder_; }
    const Schema& schema() const { return schema_; }
    /// Finishes when the file has been opened. Only an upgrade reports progress, from 1 to 100.
    QFuture<void> opening() const { return opening_; }

    /// Whose saved games and bests are meant: a profile's id, or 0 for the guest.
    qint64 profile() const { return profile_; }
    void setProfile(qint64 id) { profile_ = id; }

    /// What `work(database)` returns or, if the database cannot be read, an empty value.
    template <typename Work>
    auto read(Work work) {
        std::invoke_result_t<Work, Database&> value{};
        await([&] { database_->read([&](Database& database) { value = work(database); }); });
        return value;
    }

    void write(Write write);

    /// For a write whose caller needs what it returns. It is made now, or never.
    template <typename Work>
    auto writeNow(Work work) {
        std::optional<std::invoke_result_t<Work, Database&>> value;
        const auto keep = [&](Database& database) { value = work(database); };
        await([&] {
            if (!queue_->flush() || database_->write(keep) != DatabaseRecovery::Attempt::Done) {
                value.reset();
            }
        });
        return value;
    }

    /// The notes of this type on the writes that the file has not taken yet, the oldest first.
    template <typename Note>
    QList<Note> unwritten() {
        QList<Note> notes;
        await([&] {
            for (const Write& write : queue_->waiting()) {
                if (const auto* note = std::any_cast<Note>(&write.note)) {
                    notes << *note;
                }
            }
        });
        return notes;
    }

    /// Waits for the queued writes. False if the file cannot take some of them.
    bool flush(std::chrono::milliseconds patience = Database::patience);
    /// What those hold.
    QList<Write::Content> waiting();
    /// Looks through the whole file for damage, which takes a while, and mends what it finds.
    void mend();
    /// After the queued writes, for a change that makes the latest rolling backup misleading.
    void renewBackup();
    /// The latest kind of thing to go wrong, once everything queued has been tried.
    std::optional<StoreProblem> problem();

signals:
    /// Emitted once for each kind of problem, from the database's thread.
    void problemArose();

private:
    void report(const StoreProblem& problem);
    /// Runs `work` on the database's thread, after all that is queued there.
    void await(const std::function<void()>& work);

    DataFolder folder_;
    Schema schema_;
    std::atomic<qint64> profile_ = 0;
    QFuture<void> opening_;
    QThread thread_;

    // The rest belong to thread_.
    QPromise<void> openingPromise_;
    QObject worker_;
    std::unique_ptr<DatabaseRecovery> database_;
    std::unique_ptr<WriteQueue> queue_;
    /// One of each kind, the latest last.
    QList<StoreProblem> problems_;
};

} // namespace quartet
