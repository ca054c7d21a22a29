#pragma once

#include "common/core/grid.h"
#include "common/core/invalid_data.h"

#include <optional>
#include <string>
#include <string_view>

namespace quartet {

/// What one seat does in one step, in a word that its game defines, such as "u" or "undo".
/// It holds no square brackets.
using Action = std::string;

[[noreturn]] inline void rejectAction(std::string_view action) {
    throw InvalidData(Phrase("Rules", "'%1' is no move in this game"), action);
}

enum class LetterCase { Lower, Upper };

/// One of "urdl".
constexpr char letterOf(Direction direction, LetterCase letterCase = LetterCase::Lower) {
    const std::string_view letters = letterCase == LetterCase::Lower ? "urdl" : "URDL";
    return letters.at(static_cast<std::size_t>(direction));
}

/// Empty unless the text is one such letter, in either case.
constexpr std::optional<Direction> directionFromLetter(std::string_view text) {
    const std::size_t index = std::string_view("urdlURDL").find(text);
    if (text.size() != 1 || index == std::string_view::npos) {
        return std::nullopt;
    }
    return allDirections.at(index % allDirections.size());
}

} // namespace quartet
