#pragma once

#include "games/snake/rules/level.h"

namespace quartet::snake {

/// A line such as "Goal: apples 12".
struct Property {
    /// In lower case.
    std::string name;
    std::string_view value;
};

/// Empty for a row of a board.
std::optional<Property> propertyOf(const TextLine& line);

/// Reads one level. Throws InvalidData that names the line at fault, also if
/// the goal lies out of the snake's reach.
Level readLevel(std::span<const TextLine> lines);
Level readLevel(std::string_view text);

} // namespace quartet::snake
