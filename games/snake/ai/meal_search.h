#pragma once

#include "games/snake/ai/lanes.h"

namespace quartet::snake {

enum class Pockets { Priced, Forbidden };

/// The vacancies of a position with one apple, where eating on a twin must wait for the other twin.
Timetable mealVacancies(const Field& field, const Lanes& lanes, const Position& position);

/// The best route along the lanes to the only apple, or an empty one if the search finds none. It
/// minimises the steps, plus the untidiness, plus the expected wait for the next apple.
Path searchMeal(const Lanes& lanes, const Position& position, const Timetable& vacancy,
                Pockets pockets);

} // namespace quartet::snake
