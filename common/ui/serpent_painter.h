#pragma once

#include "common/ui/painting.h"

#include <array>
#include <vector>

namespace quartet {

/// The body's way through one cell.
struct Link {
    Cell cell;
    /// The direction of travel on entering, and on leaving.
    Direction in = Direction::Right;
    Direction out = Direction::Right;
};

/// A serpent between two steps. A place along it is measured in links: 2.5 is halfway through
/// the third.
struct Serpent {
    struct Bulge {
        double place = 0;
        /// From 0 to 1.
        double size = 0;
    };

    /// From tail to head.
    std::vector<Link> links;
    double tailPlace = 0;
    /// Where the body ends. The head fills the cell's length ahead of it.
    double neckPlace = 0;
    std::vector<Bulge> bulges;
    /// What the eyes look at, in cells.
    std::optional<QPointF> gaze;
    /// How far the tongue is out, from 0 to 1.
    double tongue = 0;
    bool isDead = false;
};

struct SerpentColours {
    QColor outline;
    QColor body;
    QColor spine;

    bool operator==(const SerpentColours&) const = default;
};

/// Paints a long, rounded, tapering body. Links of full width are copied from cached tiles, and
/// only the ends and bulges are drawn as shapes, so length costs almost nothing.
class SerpentPainter {
public:
    /// With `wraps`, what leaves the board on one side is painted on the other.
    void paint(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
               const SerpentColours& colours, bool wraps);

    /// Indexed by the directions in and out.
    using Tiles = std::array<std::array<QPixmap, 4>, 4>;

private:
    struct TileSet {
        Tiles shadow;
        Tiles skin;
    };

    Cached<std::pair<int, SerpentColours>, TileSet> tiles_;
};

} // namespace quartet
