#pragma once

#include "common/ui/widgets/dialogs.h"

class QProgressBar;

namespace quartet {

/// Stands in front of the window while something takes its time. Cancel rejects it.
class ProgressDialog : public FormDialog {
    Q_OBJECT

public:
    ProgressDialog(const QString& title, QWidget* parent);

    /// Shows a bar, and asks for its value until there is none. Then it accepts.
    void follow(std::function<std::optional<int>()> percent);

private:
    QProgressBar* bar_;
};

} // namespace quartet
