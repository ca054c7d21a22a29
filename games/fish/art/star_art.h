#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/rules/stars.h"

namespace quartet::fish {

/// A gauge of how the three stars stand, which ends at `right`. `progress` is that of the tide.
void paintStarGauge(Canvas& canvas, Point right, const TideStars& stars, double progress);

/// The stars of a finished tide, which have been popping up one by one for `age` seconds.
void paintAward(Canvas& canvas, Point middle, const TideStars& stars, double age, double opacity);

} // namespace quartet::fish
