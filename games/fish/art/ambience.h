#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/daylight.h"

// The life of the sea that has no part in the game.
namespace quartet::fish {

/// Far away: a shoal, and in some tides a great visitor, which crosses once.
void paintDistantLife(Canvas& canvas, const Sight& sight, double seconds);

/// Dust and bubbles, and plankton that shines with `glow`.
void paintDrift(Canvas& canvas, double glow, double seconds);

/// The shining shoal that gathers in the ending, and leaves with the grown fish at `leader`.
void paintWelcome(Canvas& canvas, Point leader, double sinceRaised);

} // namespace quartet::fish
