#pragma once

#include "common/core/daily.h"

namespace quartet::fish {

/// A day is named for the gift that it brings.
Phrase dailyTitle(Day day);

} // namespace quartet::fish
