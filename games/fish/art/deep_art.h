#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/swimmer.h"
#include "games/fish/rules/sea.h"

// What only the Kelp Deep has.
namespace quartet::fish {

/// Its rim is just where the rules have it.
void paintWave(Canvas& canvas, const Wave& wave, bool reducedMotion);
void paintClam(Canvas& canvas, const Clam& clam, double opacity, bool reducedMotion);
void paintInk(Canvas& canvas, const Ink& ink, bool reducedMotion);
/// With its den.
void paintMoray(Canvas& canvas, const Hazard& moray, const Pose& pose, double opacity);

} // namespace quartet::fish
