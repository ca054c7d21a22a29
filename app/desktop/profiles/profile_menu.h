#pragma once

#include "app/desktop/profiles/profile_actions.h"

#include <QPushButton>

namespace quartet {

/// Shows who is playing, and offers the other profiles and the player's own page.
class ProfileMenu : public QPushButton {
    Q_OBJECT

public:
    ProfileMenu(const AppServices& services, ProfileActions& actions);

    QSize sizeHint() const override;

signals:
    void pageRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void fill(QMenu& menu);

    const AppServices& services_;
    ProfileActions& actions_;
};

} // namespace quartet
