#pragma once

#include "common/ui/play/game_module.h"

namespace quartet::duel {

std::unique_ptr<Preview> makePreview();

} // namespace quartet::duel
