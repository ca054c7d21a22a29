#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::sokoban {

std::unique_ptr<Preview> makePreview();

} // namespace quartet::sokoban
