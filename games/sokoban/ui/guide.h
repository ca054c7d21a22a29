#pragma once

#include "common/ui/game_module.h"

namespace quartet::sokoban {

/// The illustrated rules.
class Guide {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Guide)

public:
    static QList<HelpSection> sections(const KeyMap& keys);
};

} // namespace quartet::sokoban
