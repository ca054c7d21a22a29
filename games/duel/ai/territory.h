#pragma once

#include "games/duel/ai/position.h"

namespace quartet::duel {

/// Floods from both heads for an even number of steps, and gives each cell to the first to arrive.
/// A body cell can be taken from the turn on which it is vacated. Each territory holds its head.
BySide<Bitboard> territoriesOf(const Position& position, int steps);

} // namespace quartet::duel
