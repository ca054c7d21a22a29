#pragma once

#include "app/desktop/shell/tabbed_dialog.h"
#include "common/ui/play/game_module.h"

namespace quartet {

/// A game's illustrated rules, and its keys as they are bound now.
class HelpDialog : public TabbedDialog {
    Q_OBJECT

public:
    HelpDialog(const GameModule& game, KeyMap& keys, QWidget* parent);

    /// Adds a button that closes the dialog and calls `rebind`.
    void offerRebinding(const std::function<void()>& rebind);
};

} // namespace quartet
