#pragma once

#include "common/ui/graphics/painting.h"
#include "common/ui/theme/theme.h"
#include "games/snake/rules/game.h"

namespace quartet::snake {

/// The lawn with its hedge or its open edges, and the ground around it.
QPixmap paintGarden(QSize size, const GridLayout& layout, Edges edges, const Theme& theme);

/// Three blades of grass, in cell units.
void paintTuft(QPainter& painter, QPointF root, const QColor& colour);

/// An apple that fills one unit around the origin.
void paintApple(QPainter& painter);

} // namespace quartet::snake
