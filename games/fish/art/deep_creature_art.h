#pragma once

#include <QPainter>

// The creatures of the Kelp Deep. Each faces right or the viewer, with the origin in its middle.
namespace quartet::fish {

/// These three repeat one movement, of which `phase` is the angle in radians.
void paintMoonJelly(QPainter& painter, double phase);
void paintCrab(QPainter& painter, double phase);
void paintSquid(QPainter& painter, double phase);

/// `open` runs from 0, asleep, to 1.
void paintClam(QPainter& painter, double open);

/// `jaw` runs from 0 to 1.
void paintMorayHead(QPainter& painter, double jaw, bool isAsleep);
/// A short piece of its body, about the origin. Piece 0 is of its fin, and the others differ in
/// their spots.
void paintMorayCoil(QPainter& painter, int piece);
/// The hole that it lives in, in rock that lies to the left; or only the stones that hide its neck.
void paintDen(QPainter& painter, bool isRim);

} // namespace quartet::fish
