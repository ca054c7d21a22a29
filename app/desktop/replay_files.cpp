#include "app/desktop/replay_files.h"

#include "common/store/replay_format.h"
#include "common/ui/dialogs.h"

#include <QDateTime>
#include <QFileDialog>

namespace quartet {
namespace {

constexpr const char* suffix = "quartet-replay";

QFileDialog* makeDialog(QWidget* parent, const QString& title) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setNameFilters(
        {ReplayFiles::tr("Quartet replays (*.%1)").arg(suffix), ReplayFiles::tr("All files (*)")});
    return dialog;
}

/// Queued, so that the file dialog has gone before another may open.
void whenChosen(QFileDialog* dialog, std::function<void(const QString&)> use) {
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parentWidget(), std::move(use),
                     Qt::QueuedConnection);
    openVeiled(dialog);
}

QString describe(const QString& path, const InvalidData& error) {
    return QDir::toNativeSeparators(path) + ": " + error.what();
}

} // namespace

void ReplayFiles::askToOpen(QWidget* parent, Use use) {
    QFileDialog* dialog = makeDialog(parent, tr("Open replay"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    whenChosen(dialog,
               [parent, use = std::move(use)](const QString& path) { open(parent, path, use); });
}

void ReplayFiles::open(QWidget* parent, const QString& path, const Use& use) {
    try {
        use(readReplayFile(path));
    } catch (const InvalidData& error) {
        explain(parent, tr("The replay cannot be opened"), describe(path, error));
    }
}

void ReplayFiles::askToExport(QWidget* parent, const Record& record) {
    QFileDialog* dialog = makeDialog(parent, tr("Export replay"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(QString::fromStdString(record.setup.category.game) +
                       QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss.") + suffix);
    whenChosen(dialog, [parent, record](const QString& path) {
        try {
            writeReplayFile(path, record);
        } catch (const InvalidData& error) {
            explain(parent, tr("The replay was not exported"), describe(path, error));
        }
    });
}

} // namespace quartet
