#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// In the upper corners of a journey: its hearts, and how far the day has come.
void paintGauges(Canvas& canvas, const Sight& sight);

} // namespace quartet::fish
