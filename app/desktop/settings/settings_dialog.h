#pragma once

#include "app/desktop/shell/appearance.h"
#include "app/desktop/shell/tabbed_dialog.h"

namespace quartet {

/// Every change applies, and is stored, as it is made.
class SettingsDialog : public TabbedDialog {
    Q_OBJECT

public:
    enum Page { General, Keys };

    /// `keyGroups` lists every action, in the language of the moment.
    SettingsDialog(Preferences& preferences, const Appearance& appearance,
                   std::function<QList<KeyGroup>()> keyGroups, QWidget* parent);

private:
    QWidget* makeGeneralPage();
    QWidget* makeThemeBox();
    QWidget* makeLanguageBox();
    QWidget* makeVolume();
    QWidget* makeMute();
    QWidget* makeMotionSwitch();

    Preferences& preferences_;
    const Appearance& appearance_;
};

} // namespace quartet
