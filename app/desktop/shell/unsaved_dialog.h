#pragma once

#include "common/ui/widgets/dialogs.h"

#include <QTimer>

namespace quartet {

class Store;

/// Says what quitting would lose, and why. It accepts when the player quits anyway, and by itself
/// once everything has been saved after all.
class UnsavedDialog : public FormDialog {
    Q_OBJECT

public:
    UnsavedDialog(Store& store, QWidget* parent);

private:
    QTimer look_;
};

} // namespace quartet
