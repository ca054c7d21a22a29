#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::fish {

/// Fish's part of the set-up dialog: the reef, and how many play Calm. A single tide is chosen on
/// the map, which comes next.
class Chooser : public SetupChooser {
    Q_OBJECT

public:
    Chooser(const GameModule& game, const Setup& lastChoice, AppServices services);

    void fillIn(Setup& setup) const override;
    bool showNextPage(const Setup& choice) const override;
    void setMode(const std::string& mode) override;

private:
    const GameModule& game_;
    AppServices services_;
    std::string lastBoard_;
    TileGroup* reefs_;
    TileGroup* players_;
};

} // namespace quartet::fish
