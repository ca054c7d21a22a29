#pragma once

#include "common/ui/graphics/sprite.h"
#include "games/snake/rules/feast.h"

/// Each painter fills one unit around the origin.
namespace quartet::snake {

/// Every kind has a shape of its own, so that none is told by colour alone.
void paintFood(QPainter& painter, FoodKind kind);

/// Crumbs that fly from food at `centre` as the mouth closes on it, while `progress` is 0 to 1.
void paintBite(QPainter& painter, QPointF centre, double progress);

void paintRock(QPainter& painter);

/// The mark where a rock will land. `nearness` runs from 0 to 1.
void paintRockWarning(QPainter& painter, double nearness);

/// An arc that shows the `share` of some time that is left.
void paintTimer(QPainter& painter, double radius, double share, const QColor& colour);

/// What a meal earned, for cells of `side` pixels. It is copied to its own middle.
Sprite pointsLabel(int side, int points);

} // namespace quartet::snake
