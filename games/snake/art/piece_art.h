#pragma once

#include "games/snake/rules/layout.h"

#include <QPainter>

/// What stands in a maze. Each painter fills one unit around the origin, unless it says otherwise.
/// Marks differ in shape as well as colour.
namespace quartet::snake {

void paintOutlined(QPainter& painter, const QPainterPath& path, const QBrush& fill,
                   const QColor& outline);

void paintBerry(QPainter& painter);
/// It faces right.
void paintMouse(QPainter& painter);
void paintKey(QPainter& painter, int mark);
void paintGate(QPainter& painter, int mark);
/// The sill that an open gate leaves on the floor.
void paintOpenGate(QPainter& painter, int mark);
void paintBurrow(QPainter& painter);
void paintRoller(QPainter& painter, Roller::Turn turn);

/// It reaches this far, to hide the ends of a body that passes through.
inline constexpr double portalRadius = 0.64;
void paintPortal(QPainter& painter, int mark);

/// An arrow on the next cell that way, which invites a turn.
void paintWayArrow(QPainter& painter, Direction way);

} // namespace quartet::snake
