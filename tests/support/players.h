#pragma once

#include "tests/support/window_rig.h"

/// Scripted players that use only the keys and the pointer.
namespace quartet::testing {

/// Plays the game on screen until it has a score, and leaves it running.
void makeProgress(WindowRig& rig);

/// Plays the game on screen until it is over.
void playToEnd(WindowRig& rig);

} // namespace quartet::testing
