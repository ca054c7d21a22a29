#pragma once

#include "games/sokoban/rules/line.h"

#include <QString>

namespace quartet::sokoban {

/// Whether the moves are those of a reverse game, which start with the keeper's jump: `[ur]dLL`.
bool isReverseText(QStringView lurd);

/// Plays LURD of either course on the level, and goes to the `*` if there is one.
/// Throws InvalidData with a translated cause unless every move is legal.
Line readLine(const Board& level, QStringView lurd);

/// The whole history, with a `*` at the position unless that is the end.
QString textOf(const Line& line);

} // namespace quartet::sokoban
