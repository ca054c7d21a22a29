#pragma once

#include "common/ui/theme/theme.h"
#include "games/duel/rules/map.h"

#include <QPainter>

/// The pictures of Duel's rules and modes. Each paints every pixel of `size`, in device pixels.
namespace quartet::duel::helpArt {

void paintChoices(QPainter& painter, QSize size, const Theme& theme);
void paintRace(QPainter& painter, QSize size, const Theme& theme);
void paintCollision(QPainter& painter, QSize size, const Theme& theme);
void paintMarks(QPainter& painter, QSize size, const Theme& theme);
void paintLadder(QPainter& painter, QSize size, const Theme& theme);
/// A plan of the walls, which stays clear when it is small.
void paintMap(QPainter& painter, QSize size, const Map& map, const Theme& theme);
void paintRandomMap(QPainter& painter, QSize size, const Theme& theme);
void paintTrap(QPainter& painter, QSize size, const Theme& theme);

} // namespace quartet::duel::helpArt
