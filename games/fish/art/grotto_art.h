#pragma once

#include "games/fish/art/coral_art.h"

// The rock of the Kelp Deep and what grows on it, which stands on the origin as coral does.
namespace quartet::fish {

/// A shelf that juts out to the right, and slopes back into the wall below.
void paintLedge(QPainter& painter, const QRectF& rect, const QColor& top, const QColor& foot,
                Random& random);

void paintUrchin(QPainter& painter, const CoralColours& colours, Random& random);
void paintSeaFern(QPainter& painter, const CoralColours& colours, Random& random);
void paintLanternCaps(QPainter& painter, const CoralColours& colours, Random& random);
void paintCrystals(QPainter& painter, const CoralColours& colours, Random& random);
/// A string of lights that hangs from the origin.
void paintGlowThread(QPainter& painter, double length, const QColor& light);

} // namespace quartet::fish
