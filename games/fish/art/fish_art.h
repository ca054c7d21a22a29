#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/looks.h"
#include "games/fish/art/swimmer.h"

namespace quartet::fish {

void paintFish(Canvas& canvas, const Pose& pose, const Looks& looks, double opacity = 1);

} // namespace quartet::fish
