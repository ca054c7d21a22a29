#pragma once

#include "games/duel/rules/game.h"

namespace quartet::duel {

/// What a bot likes to do, where its judgement leaves it a choice.
enum class Style { Plain, Straight, Zigzag, AlongWalls, Chasing, Fleeing, Central };

/// From 0 to 1, for a safe move.
double likingFor(Style style, const Game& game, Side side, Direction move);

} // namespace quartet::duel
