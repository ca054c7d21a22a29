#pragma once

#include "games/snake/ai/lanes.h"

namespace quartet::snake {

enum class Pockets { Priced, Forbidden };

/// The vacancies of a position with one apple, where eating on a twin must wait for the other twin.
StepCounts mealVacancies(const BoardGraph& graph, const Lanes& lanes, const Position& position);

/// The best route along the lanes to the only apple, or an empty one if the search finds none. It
/// minimises the steps, plus the shape cost, plus the expected wait for the next apple.
Path searchMeal(const Lanes& lanes, const Position& position, const StepCounts& vacancy,
                Pockets pockets);

} // namespace quartet::snake
