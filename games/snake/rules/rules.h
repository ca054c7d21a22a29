#pragma once

#include "common/core/game_rules.h"
#include "common/core/step_clock.h"
#include "games/snake/rules/game.h"
#include "games/snake/rules/level_game.h"
#include "games/snake/rules/party_game.h"

namespace quartet::snake {

inline constexpr const char* wallsMode = "walls";
inline constexpr const char* wrapMode = "wrap";
inline constexpr const char* campaignMode = "campaign";
inline constexpr const char* partyMode = "party";
/// A level like the campaign's, on a seed that stays. Its board is its date.
inline constexpr const char* dailyMode = "daily";

inline constexpr const char* feastOption = "feast";
inline constexpr const char* gentleOption = "gentle";
inline constexpr const char* risingOption = "rising";
/// Only the command line sets these two, to measure autopilots as others have been measured.
inline constexpr const char* tailOption = "tail";
inline constexpr const char* strictTail = "strict";
inline constexpr const char* lengthOption = "length";
/// The points that win a party, and what each of its seats is steered with.
inline constexpr const char* targetOption = "target";
inline constexpr const char* controlsOption = "controls";

/// A party's board, where that is not one arena's id.
inline constexpr const char* everyArena = "tour";
inline constexpr int usualTarget = 50;
inline constexpr int highestTarget = 200;

inline constexpr int shortestSide = Layout::shortestSide;
inline constexpr int longestSide = Layout::longestSide;
inline constexpr GridSize defaultSize{20, 20};

GameRules rules();

/// Whether it is played as a LevelGame.
bool isLevel(const Category& category);

/// At the start of a game. Mazes have speeds of their own, which lie closer together.
Duration stepLength(const Category& category);

/// A size as a category's board, such as "20x20".
std::string boardId(GridSize size);
/// Empty unless the text is a size that can be played.
std::optional<GridSize> sizeFromBoardId(std::string_view id);

/// For Walls and Wrap. A size that cannot be played is replaced by the default.
Board boardOf(const Category& category);

/// Throws InvalidData for a size or an option that cannot be played.
Game newGame(const Setup& setup);

/// A built-in bot for a party.
Participant botOf(Difficulty skill);

} // namespace quartet::snake
