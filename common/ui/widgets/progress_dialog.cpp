#include "common/ui/widgets/progress_dialog.h"

#include "common/ui/widgets/widget_helpers.h"

#include <QProgressBar>
#include <QTimer>

namespace quartet {

ProgressDialog::ProgressDialog(const QString& title, QWidget* parent)
    : FormDialog(title, parent), bar_(new QProgressBar) {
    bar_->setAccessibleName(title);
    bar_->setFixedHeight(3 * Theme::spacing / 2);
    column().addWidget(bar_);
    bar_->hide();
    QPushButton* cancel = makeButton(Emphasis::Secondary, tr("Cancel"));
    cancel->setAutoDefault(false); // The Enter that began the wait may be pressed once too often.
    column().addWidget(cancel, 0, Qt::AlignRight);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void ProgressDialog::follow(std::function<std::optional<int>()> percent) {
    bar_->show();
    auto* timer = new QTimer(this);
    connect(this, &QDialog::finished, timer, &QTimer::stop);
    timer->callOnTimeout(this, [this, percent = std::move(percent)] {
        const std::optional<int> value = percent();
        value ? bar_->setValue(*value) : accept();
    });
    timer->start(std::chrono::milliseconds(30));
}

} // namespace quartet
