#pragma once

#include "common/platform/task.h"
#include "common/storage/store.h"

#include <QWidget>

namespace quartet {

/// Back up and Restore: asks for a file, and does the work in the background.
class BackupActions : public QObject {
    Q_OBJECT

public:
    /// `saveAll` brings all that is in memory to the disk.
    BackupActions(Store& store, QWidget& window, std::function<void()> saveAll)
        : store_(store), window_(window), saveAll_(std::move(saveAll)) {}

    void backUp();
    void restore();

    /// The rest of a restore, once nothing uses the data folder. Returns what tells the next window
    /// how it went.
    static std::function<void(QWidget&)>
    restoreClosed(const QString& path, const DataFolder& folder, const Schema& schema);

signals:
    /// The file is fine, and what it will replace has been backed up.
    void restoreDue(const QString& path);

private:
    void askToRestore(const QString& path);
    /// Calls `then` unless `work` throws InvalidData, which is explained under `failure`.
    void inBackground(const QString& title, const QString& failure, std::function<void()> work,
                      std::function<void()> then);

    Store& store_;
    QWidget& window_;
    std::function<void()> saveAll_;
    Task task_;
};

} // namespace quartet
