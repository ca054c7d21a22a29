#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::sokoban {

/// The illustrated rules.
class Help {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Help)

public:
    static QList<HelpSection> sections(const KeyMap& keys);
};

} // namespace quartet::sokoban
