#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::fish {

/// The rules, with pictures painted by the game's own scene.
class Help {
    Q_DECLARE_TR_FUNCTIONS(quartet::fish::Help)

public:
    static QList<HelpSection> sections(const KeyMap& keys);
};

} // namespace quartet::fish
