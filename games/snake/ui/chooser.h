#pragma once

#include "common/ui/play/game_module.h"

class QLabel;

namespace quartet::snake {

class LawnOptions;
class PartyOptions;

/// Snake's part of the set-up dialog. The campaign goes on to its map, and a party to its lobby.
class Chooser : public SetupChooser {
    Q_OBJECT

public:
    Chooser(const GameModule& game, const Setup& lastChoice, AppServices services);

    void fillIn(Setup& setup) const override;
    bool showNextPage(const Setup& choice) const override;
    void setMode(const std::string& mode) override;

private:
    const GameModule& game_;
    Setup lastChoice_;
    AppServices services_;
    LawnOptions* lawn_;
    PartyOptions* party_;
    QLabel* campaignNote_;
};

} // namespace quartet::snake
