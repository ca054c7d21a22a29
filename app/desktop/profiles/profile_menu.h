#pragma once

#include "common/ui/play/game_module.h"

#include <QPushButton>

namespace quartet {

/// Shows who is playing, and creates, renames and switches profiles.
/// Making it signs in whoever was signed in last.
class ProfileMenu : public QPushButton {
    Q_OBJECT

public:
    explicit ProfileMenu(AppServices& services);

    QSize sizeHint() const override;

signals:
    void profileChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill(QMenu& menu);
    void signIn(const Participant& player);
    void askForName(const Participant& profile);

    AppServices& services_;
};

} // namespace quartet
