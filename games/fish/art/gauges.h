#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// What a gauge stands on.
void stampPlate(Canvas& canvas, Point left, int width, double opacity = 1);

/// In the upper corners of a journey: its hearts and gifts, its stars, and how far it has come.
void paintGauges(Canvas& canvas, const Sight& sight);

} // namespace quartet::fish
