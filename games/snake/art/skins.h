#pragma once

#include "games/shared/snakes/serpent.h"

#include <QPixmap>

namespace quartet::snake {

/// The colours and pattern of a maze's first to fourth snake. The first is the player's own green.
SerpentColours skinOf(int index, bool isDark = true);
SerpentColours ghostSkin();
SerpentColours frozenSkin();

/// That snake, curled up in a square of `side` pixels.
QPixmap portraitOf(int index, int side);

} // namespace quartet::snake
