#pragma once

#include "common/ui/game_module.h"

#include <QDialog>

namespace quartet {

/// A game's rules in a few sentences, and its keys.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const GameModule& game, const Lobby& lobby, QWidget* parent);
};

} // namespace quartet
