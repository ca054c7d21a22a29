#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::sokoban {

/// The illustrated rules, and the pictures of the modes.
class Help {
    Q_DECLARE_TR_FUNCTIONS(quartet::sokoban::Help)

public:
    static QList<HelpSection> sections(const KeyMap& keys);
    static PaintPicture pictureOf(std::string_view mode);
};

} // namespace quartet::sokoban
