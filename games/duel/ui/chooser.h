#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::duel {

class LadderChooser;
class SeatChooser;

/// Duel's part of the set-up dialog: the ladder, or else the seats, the map and the network.
class Chooser : public SetupChooser {
    Q_OBJECT

public:
    /// Both of `offer`'s participants must be available.
    Chooser(const GameModule& game, const Setup& offer, AppServices services);

    void fillIn(Setup& setup) const override;
    QString problem() const override;
    void setMode(const std::string& mode) override;
    void setDifficulty(Difficulty difficulty) override { category_.difficulty = difficulty; }

private:
    QLayout* makeNetworkRow();
    void host();

    const GameModule& game_;
    AppServices services_;
    /// With the dialog's mode and speed.
    Category category_;
    LadderChooser* ladder_;
    QWidget* match_;
    SeatChooser* seats_;
    TileGroup* maps_;
};

} // namespace quartet::duel
