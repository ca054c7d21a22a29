#pragma once

#include "games/duel/rules/game.h"

#include <QPainter>

/// What is drawn over the board to help with the next move, in cell units.
namespace quartet::duel {

/// A cross on each deadly cell beside the head, and a dot on each safe one.
void paintDeadlyMoves(QPainter& painter, const Game& game, Side side);

/// On each tail, an arrow if it moves on the coming turn, and two bars if it stays.
void paintTailMarks(QPainter& painter, const Game& game);

/// On the cell that the head would enter.
void paintMoveArrow(QPainter& painter, Cell head, Direction way, const QColor& colour);

/// The same in green, in a ring, for the move that is recommended.
void paintAdvice(QPainter& painter, Cell head, Direction way);

} // namespace quartet::duel
