#pragma once

#include "games/fish/ui/camera.h"

#include <QPainter>

namespace quartet::fish {

/// Everything behind the anemones that never moves: water, light, distant reefs.
QPixmap paintWater(QSize size, const Camera& camera);

/// The sand that hides the anemones' roots, as a strip for the picture's lower edge.
QPixmap paintSand(QSize size, const Camera& camera);

/// Drifting specks, in world units.
void paintDust(QPainter& painter, const QRectF& visible, double seconds);

} // namespace quartet::fish
