#pragma once

#include "common/core/grid.h"

#include <QColor>
#include <QHashFunctions>
#include <QPointF>

#include <optional>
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

enum class Pattern { Spine, Bands, Spots, Arrows };

struct SerpentColours {
    QColor outline;
    QColor body;
    QColor marking;
    Pattern pattern = Pattern::Spine;

    bool operator==(const SerpentColours&) const = default;
};

inline std::size_t qHash(const SerpentColours& colours, std::size_t seed = 0) {
    return ::qHash(colours.body.rgba(), seed);
}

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

/// The direction of a step along a closed loop that is spelt in the letters `urdl`.
constexpr Direction loopDirection(std::string_view loop, int step) {
    const char letter = loop[static_cast<std::size_t>(step) % loop.size()];
    return static_cast<Direction>(std::string_view("urdl").find(letter));
}

} // namespace quartet
