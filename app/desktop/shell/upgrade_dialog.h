#pragma once

#include "common/ui/widgets/dialogs.h"

class QProgressBar;

namespace quartet {

class Store;

/// Shows how far the database's upgrade from an earlier version has got. It cannot be closed.
class UpgradeDialog : public FormDialog {
    Q_OBJECT

public:
    /// Returns once the store is open. The dialog appears only if there is an upgrade.
    static void waitFor(const Store& store);

    void reject() override {}

private:
    UpgradeDialog();

    QProgressBar* progress_;
};

} // namespace quartet
