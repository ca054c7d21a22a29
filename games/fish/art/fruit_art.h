#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/rules/reef.h"

namespace quartet::fish {

/// The colour of its light.
QRgb colourOf(FruitKind kind);

/// Around the origin, at full size. A bud has two petals, of which this is the left one.
void paintBerry(QPainter& painter);
void paintBud(QPainter& painter);
void paintPetal(QPainter& painter);

/// `size` is 1 for a ripe one.
void paintFruit(Canvas& canvas, FruitKind kind, Point place, double size = 1, double opacity = 1);
/// A closed one of the Kelp Deep.
void paintBud(Canvas& canvas, Point place, double size, double opacity);

} // namespace quartet::fish
