#pragma once

#include "common/ui/play/game_module.h"
#include "common/ui/widgets/dialogs.h"

namespace quartet {

/// Asks for the mode, the difficulty and whatever else the game lets the player choose.
class SetupDialog : public FormDialog {
    Q_OBJECT

public:
    SetupDialog(const GameModule& game, const Setup& lastChoice, const AppServices& services,
                QWidget* parent);

    Setup choice() const;
    bool showNextPage() const { return chooser_ != nullptr && chooser_->showNextPage(choice()); }
    /// Stays open, and says why, if the game cannot start like this.
    void accept() override;

private:
    TileGroup* makeModes(const std::string& lastMode) const;
    TileGroup* makeDifficulties(Difficulty last) const;
    const Mode& chosenMode() const;

    const GameModule& game_;
    std::vector<Mode> offered_;
    TileGroup* modes_;
    TileGroup* difficulties_;
    /// Null for a game with nothing more to choose.
    SetupChooser* chooser_;
};

} // namespace quartet
