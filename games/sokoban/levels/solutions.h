#pragma once

#include "common/core/grid.h"
#include "common/storage/results.h"

namespace quartet::sokoban {

/// The directions of a stored solution; empty if it is gone or does not replay.
std::vector<Direction> pathOf(Store& store, qint64 scoreId);

/// A game that makes these legal moves.
Replay replayOf(const Setup& setup, const std::vector<Direction>& path);

} // namespace quartet::sokoban
