#pragma once

#include "common/core/participant.h"
#include "common/storage/store.h"
#include "common/ui/widgets/dialogs.h"

class QCheckBox;
class QLineEdit;

namespace quartet {

/// Names a new profile (one with id 0) or renames another, and stores it.
class ProfileDialog : public FormDialog {
    Q_OBJECT

public:
    ProfileDialog(Store& store, const Participant& profile, bool offersGuestGames, QWidget* parent);

    /// As stored, once the dialog has been accepted.
    const Participant& profile() const { return profile_; }

    /// Stays open, and says why, if the name will not do.
    void accept() override;

private:
    /// Returns what went wrong, or nothing.
    QString save();

    Store& store_;
    Participant profile_;
    QLineEdit* name_;
    QCheckBox* keepsGuestGames_;
};

} // namespace quartet
