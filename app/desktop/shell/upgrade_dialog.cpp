#include "app/desktop/shell/upgrade_dialog.h"

#include "common/storage/store.h"
#include "common/ui/theme/theme.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressBar>

namespace quartet {

UpgradeDialog::UpgradeDialog()
    : FormDialog(tr("Getting your games ready"), nullptr), progress_(new QProgressBar) {
    setWindowTitle("Quartet");
    setAttribute(Qt::WA_QuitOnClose, false);
    addText(tr("Your scores and saved games are moving to this version of Quartet. It happens only "
               "once, and a copy of the old file is kept."));
    progress_->setAccessibleName(tr("Getting your games ready"));
    progress_->setFixedHeight(3 * Theme::spacing / 2);
    column().addWidget(progress_);
}

void UpgradeDialog::waitFor(const Store& store) {
    std::unique_ptr<UpgradeDialog> dialog;
    QEventLoop waiting;
    QFutureWatcher<void> opening;
    connect(&opening, &QFutureWatcherBase::progressValueChanged, &waiting, [&](int percent) {
        if (percent > 0 && !dialog && !opening.future().isFinished()) {
            dialog.reset(new UpgradeDialog);
            dialog->show();
        }
        if (dialog) {
            dialog->progress_->setValue(percent);
        }
    });
    connect(&opening, &QFutureWatcherBase::finished, &waiting, &QEventLoop::quit);
    opening.setFuture(store.opening());
    waiting.exec();
}

} // namespace quartet
