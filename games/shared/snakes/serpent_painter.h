#pragma once

#include "common/ui/graphics/still_layer.h"
#include "games/shared/snakes/serpent.h"

#include <array>
#include <list>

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
    /// Adds the sprites that paint() would copy.
    void addTo(SpriteList& sprites, const GridLayout& layout, const Serpent& serpent,
               const SerpentColours& colours, bool wraps);

    /// A sprite for each way through a cell.
    using Tiles = std::array<Sprite, 16>;

private:
    const Tiles& shadowsFor(int side);
    const Tiles& skinsFor(int side, const SerpentColours& colours);

    Cached<int, Tiles> shadows_;
    /// The latest few that were asked for, the last of them first.
    std::list<std::pair<std::pair<int, SerpentColours>, Tiles>> skins_;
};

} // namespace quartet
