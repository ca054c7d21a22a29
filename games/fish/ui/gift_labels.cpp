#include "games/fish/ui/gift_labels.h"

#include "games/fish/ui/names.h"

namespace quartet::fish {

void GiftLabels::paint(QPainter& painter, const Offer& offer, const Camera& camera) {
    constexpr double margin = 12;
    const double spacing = offer.bubbles.at(1).position.x - offer.bubbles.at(0).position.x;
    const double opacity = clamp01(3 * offer.age / Offer::arrivingSeconds - 2);
    for (std::size_t index = 0; const Bubble& bubble : offer.bubbles) {
        TextCard& card = cards_.at(index++);
        const QSize size =
            card.prepare(painter, {Names::of(bubble.gift), Names::effectOf(bubble.gift)},
                         qRound((spacing - margin) * camera.scale()));
        const QPointF top = camera.toPicture(bubble.position + Point{0, Bubble::radius + margin});
        // Unlike a caption it does not fade for the family, who come here to read it.
        card.paint(painter, top.toPoint() - QPoint(size.width() / 2, 0), opacity * 0.92, {});
    }
}

} // namespace quartet::fish
