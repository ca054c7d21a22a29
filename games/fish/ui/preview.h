#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::fish {

std::unique_ptr<Preview> makePreview();

} // namespace quartet::fish
