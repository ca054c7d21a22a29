#pragma once

#include "common/core/game_rules.h"
#include "common/core/step_clock.h"
#include "games/snake/rules/game.h"

namespace quartet::snake {

inline constexpr const char* wallsMode = "walls";
inline constexpr const char* wrapMode = "wrap";
/// Follows either of those in the id of a mode with Feast.
inline constexpr const char* feastSuffix = "-feast";

inline constexpr int shortestSide = 5;
inline constexpr int longestSide = 60;
inline constexpr GridSize defaultSize{20, 20};

GameRules rules();

inline bool isFeast(std::string_view mode) {
    return mode.ends_with(feastSuffix);
}

Duration stepLength(Difficulty difficulty);

/// A size as a category's board, such as "20x20".
std::string boardId(GridSize size);
/// Empty unless the text is a size that can be played.
std::optional<GridSize> sizeFromBoardId(std::string_view id);

/// Throws InvalidData if the category's board is no size that can be played.
Game newGame(const Setup& setup);

} // namespace quartet::snake
