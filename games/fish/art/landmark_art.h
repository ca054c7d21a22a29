#pragma once

#include "games/fish/art/daylight.h"

#include <QPainter>

namespace quartet::fish {

/// The great shape in the distance by which a tide of the Kelp Deep is known. It stands on `foot`.
void paintLandmark(QPainter& painter, int depth, QPointF foot, const QBrush& shadow,
                   const Daylight& day);

} // namespace quartet::fish
