#pragma once

#include "common/core/game_rules.h"
#include "common/core/step_clock.h"
#include "games/snake/rules/game.h"

namespace quartet::snake {

inline constexpr const char* wallsMode = "walls";
inline constexpr const char* wrapMode = "wrap";

inline constexpr const char* feastOption = "feast";
/// Only the command line sets these two, to measure autopilots as others have been measured.
inline constexpr const char* tailOption = "tail";
inline constexpr const char* strictTail = "strict";
inline constexpr const char* lengthOption = "length";

inline constexpr int shortestSide = 5;
inline constexpr int longestSide = 60;
inline constexpr GridSize defaultSize{20, 20};

GameRules rules();

inline bool isFeast(const Category& category) {
    return category.options.contains(feastOption);
}

Duration stepLength(Difficulty difficulty);

/// A size as a category's board, such as "20x20".
std::string boardId(GridSize size);
/// Empty unless the text is a size that can be played.
std::optional<GridSize> sizeFromBoardId(std::string_view id);

/// Throws InvalidData for a size or an option that cannot be played.
Game newGame(const Setup& setup);

} // namespace quartet::snake
