#pragma once

#include "common/core/random.h"
#include "games/snake/rules/field.h"

/// How a level's rivals and mice move. No replay records it, so it belongs to the rules.
namespace quartet::snake {

/// A rival heads for the nearest food, and keeps out of other snakes' way. With the chance
/// `dawdling`, it goes straight on instead.
Direction rivalMove(const Field& field, int index, double dawdling, Random& random);

/// Mice hop on every second step: away from a head that is near, and otherwise now and then.
void moveMice(Field& field, const CellSet& pasture, Random& random);

} // namespace quartet::snake
