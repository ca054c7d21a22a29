#pragma once

#include "games/sokoban/ai/solver/budget.h"
#include "games/sokoban/ai/solver/course.h"

namespace quartet::sokoban::solver {

/// The same solution with fewer pushes and less walking, as far as small changes lead to them.
/// It spends about `work` at most, and stops early when the budget's time is up.
Table<Haul> tidied(const Course& course, Table<Haul> hauls, std::int64_t work,
                   const Budget& budget);

} // namespace quartet::sokoban::solver
