#pragma once

#include "games/fish/art/camera.h"
#include "games/fish/ui/caption_card.h"

namespace quartet::fish {

/// Says under each bubble what its gift is called, and what it does.
class GiftLabels {
public:
    /// In the widget's own coordinates, which are those of `camera`.
    void paint(QPainter& painter, const Offer& offer, const Camera& camera);

private:
    std::array<TextCard, 3> cards_;
};

} // namespace quartet::fish
