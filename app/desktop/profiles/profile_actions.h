#pragma once

#include "common/ui/play/app_services.h"

#include <QWidget>

namespace quartet {

/// Signs in, and creates, changes, resets and deletes profiles, with the dialogs that this takes.
/// Making it signs in whoever was signed in last.
class ProfileActions : public QObject {
    Q_OBJECT

public:
    ProfileActions(AppServices& services, QWidget& window);

    void signIn(const Participant& player);
    /// Follows what another window may have done to the profile that is signed in.
    void catchUp();

    void askForNew();
    /// These three are for the profile that is signed in.
    void askToEdit();
    void askToReset();
    void askToDelete();

signals:
    void changed();

private:
    void take(const Participant& player);
    void askForName(const Participant& profile);
    QString whatWouldGo() const;

    AppServices& services_;
    QWidget& window_;
};

} // namespace quartet
