#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::snake {

class Help {
    Q_DECLARE_TR_FUNCTIONS(quartet::snake::Help)

public:
    static QList<HelpSection> sections(const KeyMap& keys);
};

} // namespace quartet::snake
