#pragma once

#include <QPainter>

// The creatures that do harm. Each faces right, with the origin at its dangerous part.
namespace quartet::fish {

/// The black of their eyes, and of the signs that warn of them.
inline constexpr QRgb hazardInk = 0x15122B;

void paintGlaringEye(QPainter& painter, QPointF centre, double radius, const QColor& white);
/// From `from` to `to`, pointing down for a positive length.
void paintTeeth(QPainter& painter, QPointF from, QPointF to, int teeth, double length);

/// These three repeat one movement, of which `phase` is the angle in radians.
void paintJellyfish(QPainter& painter, double phase);
void paintPuffer(QPainter& painter, double phase);
void paintAngler(QPainter& painter, double phase);

/// `wag` is how far its tail has swung, and `jaw` how far its jaw has dropped.
void paintHunter(QPainter& painter, double wag, double jaw);

} // namespace quartet::fish
