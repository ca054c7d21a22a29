#pragma once

#include "common/core/replay.h"

namespace quartet::fish {

/// Whether it is a Journey or a Together that was lost after its first tide. Before that a new
/// game gives as much, and may still set a record.
bool canRetry(const Replay& replay);

/// Such a game, unfinished again at the start of the tide in which it was lost, with the gift still
/// to choose. One more step has refilled the hearts, and marked the game as assisted.
/// Its tracks suit Session::rewrite(), and the whole of it Session::restore().
Replay retried(const Replay& lost);

} // namespace quartet::fish
