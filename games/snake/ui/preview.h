#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::snake {

std::unique_ptr<Preview> makePreview();

} // namespace quartet::snake
