#pragma once

#include "common/ui/still_layer.h"

#include <array>
#include <list>
#include <string_view>
#include <vector>

namespace quartet {

/// The body's way through one cell.
struct Link {
    /// What of it a StillLayer holds, and so needs no painting.
    enum class Settled { Nothing, Shadow, All };

    Cell cell;
    /// The direction of travel on entering, and on leaving.
    Direction in = Direction::Right;
    Direction out = Direction::Right;
    Settled settled = Settled::Nothing;
};

enum class Pattern { Spine, Bands, Spots };

struct SerpentColours {
    QColor outline;
    QColor body;
    QColor marking;
    Pattern pattern = Pattern::Spine;

    bool operator==(const SerpentColours&) const = default;
};

/// A serpent between two steps. A place along it is measured in links: 2.5 is halfway through
/// the third.
struct Serpent {
    struct Bulge {
        double place = 0;
        /// From 0 to 1.
        double size = 0;
    };

    /// Colours that the hindmost links still wear, while new ones spread from the head.
    struct OldSkin {
        SerpentColours colours;
        std::size_t links = 0;
    };

    /// From tail to head.
    std::vector<Link> links;
    double tailPlace = 0;
    /// Where the body ends. The head fills the cell's length ahead of it.
    double neckPlace = 0;
    std::vector<Bulge> bulges;
    /// The oldest first.
    std::vector<OldSkin> oldSkins;
    /// What the eyes look at, in cells.
    std::optional<QPointF> gaze;
    /// How far the tongue is out, from 0 to 1.
    double tongue = 0;
    bool isDead = false;

    /// Adds a cell at the head's end, which the head entered going `heading`.
    void extend(Cell cell, Direction heading);
    /// Places both ends `fraction` of the way through the step into the last link.
    void glide(double fraction, bool tailMoves);
    /// Noses on from the last link towards what it has hit, `seconds` after the step.
    void crash(Direction heading, double seconds);
};

/// Rings and a star where a head in `cell` has hit something, in cell units.
void paintCrash(QPainter& painter, Cell cell, Direction heading, double seconds);

/// The direction of a step along a closed loop that is spelt in the letters `urdl`.
constexpr Direction loopDirection(std::string_view loop, int step) {
    const char letter = loop[static_cast<std::size_t>(step) % loop.size()];
    return static_cast<Direction>(std::string_view("urdl").find(letter));
}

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
