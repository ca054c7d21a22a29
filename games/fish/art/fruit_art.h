#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/rules/reef.h"

namespace quartet::fish {

/// The colour of its light.
QRgb colourOf(FruitKind kind);

/// `size` is 1 for a ripe one.
void paintFruit(Canvas& canvas, FruitKind kind, Point place, double size = 1, double opacity = 1);

} // namespace quartet::fish
