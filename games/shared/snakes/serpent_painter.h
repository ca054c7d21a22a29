#pragma once

#include "common/ui/graphics/sprite_cache.h"
#include "common/ui/graphics/still_layer.h"
#include "games/shared/snakes/serpent.h"

namespace quartet {

/// Paints a long, rounded, tapering body. Links of full width are cached tiles, and only the ends
/// and bulges are drawn as shapes.
class SerpentPainter {
public:
    /// Leaves the links that do not move to a still layer, so that length costs almost nothing.
    /// The layer is to be painted first, and then the serpent.
    void settle(StillLayer& stills, const GridLayout& layout, Serpent& serpent,
                const SerpentColours& colours);

    /// With `wraps`, what leaves the board on one side is painted on the other.
    void paint(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
               const SerpentColours& colours, bool wraps);

private:
    void useSide(int side);
    const Sprite& shadowOf(const Link& link);
    const Sprite& skinOf(const Link& link, const SerpentColours& colours);
    const Sprite& markingFacing(QPointF forward, const SerpentColours& colours);

    /// Of the tiles, in pixels.
    int side_ = 0;
    /// By the way through the cell.
    SpriteCache<int> shadows_;
    SpriteCache<std::pair<int, SerpentColours>> skins_;
    /// By the angle.
    SpriteCache<std::pair<int, SerpentColours>> markings_;
};

} // namespace quartet
