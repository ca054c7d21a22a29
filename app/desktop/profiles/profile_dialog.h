#pragma once

#include "common/ui/play/app_services.h"
#include "common/ui/widgets/dialogs.h"

#include <QButtonGroup>

class QCheckBox;
class QLineEdit;

namespace quartet {

/// Asks for the name and picture of a new profile (one with id 0) or another, and stores them.
class ProfileDialog : public FormDialog {
    Q_OBJECT

public:
    ProfileDialog(const AppServices& services, const Participant& profile, QWidget* parent);

    /// As stored, once the dialog has been accepted.
    const Participant& profile() const { return profile_; }

    /// Stays open, and says why, if the name will not do.
    void accept() override;

private:
    QWidget* makeAvatars();
    /// Returns what went wrong, or nothing.
    QString save();

    const AppServices& services_;
    Participant profile_;
    QLineEdit* name_;
    QButtonGroup avatars_;
    QCheckBox* keepsGuestGames_;
};

} // namespace quartet
