#pragma once

#include "games/sokoban/ai/solver/resource_limits.h"
#include "games/sokoban/ai/solver/search_direction.h"

namespace quartet::sokoban::solver {

/// The same solution with fewer pushes and less walking, as far as small changes lead to them.
/// It spends about `work` at most, and stops early when the time is up.
SignedVector<MacroMove> tidyMacroMoves(const SearchDirection& direction,
                                       SignedVector<MacroMove> macroMoves, std::int64_t work,
                                       const ResourceLimits& limits);

} // namespace quartet::sokoban::solver
