#pragma once

#include "common/ui/game_module.h"

#include <QDialog>

namespace quartet {

/// Asks for the mode, the difficulty and, where there is a choice, the board.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    SetupDialog(const GameModule& game, const Category& lastChoice, const QList<Score>& bests,
                QWidget* parent);

    Category choice() const;

private:
    const GameModule& game_;
    TileGroup* modes_ = nullptr;
    TileGroup* difficulties_ = nullptr;
    /// Null for a game with one board.
    BoardChooser* boards_ = nullptr;
};

} // namespace quartet
