#include "app/desktop/shell/backup_actions.h"

#include "common/storage/backup_file.h"
#include "common/storage/cause.h"
#include "common/ui/widgets/progress_dialog.h"

#include <QFileDialog>
#include <QPointer>
#include <QStandardPaths>

namespace quartet {

void BackupActions::backUp() {
    auto* dialog = new QFileDialog(&window_, tr("Back up"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(backupFile::suffix);
    dialog->setNameFilter(tr("Backups (%1)").arg(QString("*.") + backupFile::suffix));
    dialog->setDirectory(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->selectFile("Quartet " + QDate::currentDate().toString(Qt::ISODate));
    askForPath(dialog, [this](const QString& path) {
        saveAll_();
        inBackground(
            tr("Backing up…"), tr("The backup could not be made"),
            [path, &store = store_] {
                store.mend();
                backupFile::write(store.folder(), store.schema(), path);
            },
            [this, path] {
                explain(&window_, tr("Backed up"),
                        tr("Scores, saved games, profiles, settings, levels and bots are in %1.")
                            .arg(QDir::toNativeSeparators(path)));
            });
    });
}

void BackupActions::restore() {
    auto* dialog = new QFileDialog(&window_, tr("Restore"), store_.folder().backupFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(tr("Backups (%1)").arg(QString("*.%1 *.sqlite").arg(backupFile::suffix)));
    askForPath(dialog, [this](const QString& path) {
        inBackground(
            tr("Checking the backup…"), tr("This file cannot be restored"),
            [path, &store = store_] { backupFile::check(path, store.schema()); },
            [this, path] { askToRestore(path); });
    });
}

void BackupActions::askToRestore(const QString& path) {
    const QString before = store_.folder().backupFolder() + "/before-restore-" +
                           QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-zzz.") +
                           backupFile::suffix;
    const auto keepPresent = [before, &store = store_] {
        store.mend();
        QDir().mkpath(store.folder().backupFolder());
        backupFile::write(store.folder(), store.schema(), before);
    };
    confirm(&window_, tr("Restore this backup?"),
            tr("What Quartet has stored will be replaced by what is in %1. It is first backed up "
               "to %2.")
                .arg(QDir::toNativeSeparators(path), QDir::toNativeSeparators(before)),
            tr("Restore"), [this, path, keepPresent] {
                saveAll_();
                inBackground(tr("Backing up…"), tr("Nothing was restored"), keepPresent,
                             [this, path] { emit restoreDue(path); });
            });
}

std::function<void(QWidget&)>
BackupActions::restoreClosed(const QString& path, const DataFolder& folder, const Schema& schema) {
    try {
        backupFile::restore(path, folder, schema);
    } catch (const InvalidData& error) {
        return [error](QWidget& window) {
            explain(&window, tr("Nothing was restored"), causeOf(error));
        };
    }
    return [path](QWidget& window) {
        explain(&window, tr("Restored"),
                tr("You have what is in %1.").arg(QDir::toNativeSeparators(path)));
    };
}

void BackupActions::inBackground(const QString& title, const QString& failure,
                                 std::function<void()> work, std::function<void()> then) {
    const QPointer<ProgressDialog> dialog = new ProgressDialog(title, &window_);
    connect(dialog, &QDialog::rejected, &task_, &Task::cancel);
    openWithOverlay(dialog);
    task_.start(
        [work = std::move(work)](const std::stop_token& /*stop*/) -> std::optional<InvalidData> {
            try {
                work();
                return std::nullopt;
            } catch (const InvalidData& error) {
                return error;
            }
        },
        [this, dialog, failure, then = std::move(then)](const std::optional<InvalidData>& error) {
            dialog->accept();
            error ? explain(&window_, failure, causeOf(*error)) : then();
        });
}

} // namespace quartet
