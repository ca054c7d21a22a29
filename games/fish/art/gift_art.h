#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/rules/gifts.h"

namespace quartet::fish {

/// Its symbol, which fits in a circle of `radius` around the origin.
void paintGift(QPainter& painter, Gift gift, double radius);

void paintOffer(Canvas& canvas, const Offer& offer, bool reducedMotion);

} // namespace quartet::fish
