#pragma once

#include "common/ui/game_module.h"

namespace quartet::sokoban {

std::unique_ptr<Preview> makePreview();

} // namespace quartet::sokoban
