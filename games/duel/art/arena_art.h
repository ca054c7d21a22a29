#pragma once

#include "common/ui/theme/theme.h"
#include "games/duel/rules/map.h"
#include "games/shared/snakes/serpent_painter.h"

namespace quartet::duel {

inline constexpr BySide<QRgb> sideColours{0x4876EC, 0xF94848};

/// Blue is banded and red spotted, so that they differ in greyscale too. The dead turn white.
SerpentColours skinOf(Side side, bool isDead);

/// The paved floor with its walls, the outer one just outside `layout`, and the ground around.
QPixmap paintArena(QSize size, const GridLayout& layout, const Map& map, const Theme& theme);

} // namespace quartet::duel
