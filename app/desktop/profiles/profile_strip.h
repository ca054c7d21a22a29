#pragma once

#include "app/desktop/profiles/profile_actions.h"

class QHBoxLayout;

namespace quartet {

/// The players' pictures in a row: one click signs one in. The profile menu has any that do not
/// fit.
class ProfileStrip : public QWidget {
    Q_OBJECT

public:
    ProfileStrip(const AppServices& services, ProfileActions& actions);

    void refresh();

private:
    const AppServices& services_;
    ProfileActions& actions_;
    QHBoxLayout* faces_;
};

} // namespace quartet
