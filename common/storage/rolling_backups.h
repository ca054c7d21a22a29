#pragma once

#include "common/platform/task.h"
#include "common/storage/data_folder.h"
#include "common/storage/schema.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace quartet {

/// Keeps a copy of the database from each of the last few days on which it changed. The day's copy
/// is renewed now and then, in the background, and at the end. For use on one thread.
class RollingBackups {
public:
    static constexpr int daysKept = 4;

    enum class Outcome { Made, Failed, FoundDamage };

    /// `onDamage` is called when a backup is not made because the database is damaged.
    RollingBackups(DataFolder folder, Schema schema, std::function<void()> onDamage)
        : folder_(std::move(folder)), schema_(std::move(schema)), onDamage_(std::move(onDamage)) {}
    ~RollingBackups();
    Q_DISABLE_COPY_MOVE(RollingBackups)

    void noteChange();
    /// For a change that makes the latest backup misleading.
    void renew();

    /// Blocks. Nothing is ever copied from a damaged file.
    static Outcome make(const DataFolder& folder, const Schema& schema);
    /// The newest first.
    static QFileInfoList all(const DataFolder& folder);
    /// Takes the backups of a database that has been deleted out of the rotation, so that they are
    /// neither overwritten nor used to mend its successor.
    static void setAside(const DataFolder& folder);
    static std::optional<QFileInfo> latestSound(const DataFolder& folder, const Schema& schema);

private:
    bool isOlderThan(std::chrono::minutes age) const;

    DataFolder folder_;
    Schema schema_;
    std::function<void()> onDamage_;
    bool hasChanges_ = false;
    /// Expired at first.
    QDeadlineTimer nextLook_;
    QFuture<void> running_;
    Task task_;
};

/// Copies a sound database to a file, which appears whole or not at all. `finish` may add to the
/// copy first. Throws DatabaseError, with the fault Damage if the source is not sound.
void copyDatabase(Database& source, const QString& target,
                  const std::function<void(Database&)>& finish = {});

} // namespace quartet
