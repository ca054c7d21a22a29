#include "games/shared/snakes/serpent_painter.h"

#include "common/ui/graphics/sketch.h"

#include <QtMath>

#include <numbers>
#include <span>

namespace quartet {
namespace {

// Lengths are in cells.
constexpr double fullWidth = 0.76;
constexpr double tipWidth = 0.26;
constexpr double bulgeWidth = 0.23;
constexpr double bulgeReach = 0.85;
constexpr double longestTaper = 4;
constexpr double outlineWidth = 0.05;
/// Keeps the round tip inside the tail's own cell.
constexpr double tipInset = 0.18;

/// One coat of paint, narrower than the body by `inset` on each side and then by `scale`.
struct Coat {
    QColor colour;
    double inset = 0;
    double scale = 1;

    double radius(double width) const { return (width / 2 - inset) * scale; }
};

using Coats = std::vector<Coat>;

Coats shadowCoats() {
    return {{withAlpha(Qt::black, 0.17)}};
}

Coats skinCoats(const SerpentColours& colours) {
    Coats coats{{colours.outline}, {colours.body, outlineWidth}};
    if (colours.pattern == Pattern::Spine) {
        coats.push_back({colours.marking, outlineWidth, 0.36});
    }
    return coats;
}

/// Where shadows fall.
GridLayout groundOf(GridLayout layout) {
    layout.origin.ry() += qRound(layout.cell * 0.1);
    return layout;
}

std::size_t wayOf(const Link& link) {
    return 4 * static_cast<std::size_t>(link.in) + static_cast<std::size_t>(link.out);
}

struct Spot {
    QPointF point;
    /// A unit vector along the body, towards the head.
    QPointF forward;
};

/// Relative to the middle of the link's cell. A turn is a quarter circle from edge to edge.
Spot spotIn(const Link& link, double share) {
    const QPointF in = toPoint(offset(link.in));
    const QPointF out = toPoint(offset(link.out));
    if (link.in == link.out) {
        return {in * (share - 0.5), in};
    }
    const double sine = std::sin(share * std::numbers::pi / 2);
    const double cosine = std::cos(share * std::numbers::pi / 2);
    return {(out - in + in * sine - out * cosine) / 2, in * cosine + out * sine};
}

Spot spotAt(const Serpent& serpent, double place) {
    const std::size_t index = std::min(static_cast<std::size_t>(place), serpent.links.size() - 1);
    const Link& link = serpent.links[index];
    const Spot spot = spotIn(link, place - static_cast<double>(index));
    return {spot.point + toPoint(link.cell), spot.forward};
}

/// In cell units, with the origin at the spot and x pointing forward. It renders a sprite that is
/// to be copied to the corner of the cell at (0, 0).
Sketch sketchAt(int side, Spot spot = {{}, {1, 0}}) {
    const QPointF along = spot.forward * side;
    const QPointF origin = (spot.point + QPointF(0.5, 0.5)) * side;
    return Sketch({along.x(), along.y(), -along.y(), along.x(), origin.x(), origin.y()});
}

/// The part of a link between two shares of its length.
template <typename WidthAt>
Sprite ribbon(int side, const Link& link, double from, double to, const Coats& coats,
              WidthAt widthAt) {
    constexpr int slices = 12;
    QList<QPolygonF> outlines(std::ssize(coats), QPolygonF(2 * (slices + 1LL)));
    for (int slice = 0; slice <= slices; ++slice) {
        const double share = std::lerp(from, to, static_cast<double>(slice) / slices);
        const Spot spot = spotIn(link, share);
        const double width = widthAt(share);
        for (auto outline = outlines.begin(); const Coat& coat : coats) {
            const QPointF aside = QPointF(-spot.forward.y(), spot.forward.x()) * coat.radius(width);
            (*outline)[slice] = spot.point + aside;
            (*outline)[outline->size() - 1 - slice] = spot.point - aside;
            ++outline;
        }
    }
    Sketch sketch = sketchAt(side);
    for (const Coat& coat : coats) {
        sketch.fill(outlines.takeFirst(), coat.colour);
    }
    return sketch.render();
}

SerpentPainter::Tiles makeTiles(int side, const Coats& coats) {
    SerpentPainter::Tiles tiles;
    for (const Direction in : allDirections) {
        for (const Direction out : {in, clockwise(in), opposite(clockwise(in))}) {
            const Link link{{}, in, out};
            tiles.at(wayOf(link)) =
                ribbon(side, link, 0, 1, coats, [](double) { return fullWidth; });
        }
    }
    return tiles;
}

double widthAt(const Serpent& serpent, double place) {
    const double tip = serpent.tailPlace + tipInset;
    const double taper = std::clamp(serpent.neckPlace - tip, 0.1, longestTaper);
    const double left = 1 - clamp01((place - tip) / taper);
    double swelling = 0;
    for (const Serpent::Bulge& bulge : serpent.bulges) {
        const double distance = clamp01(std::abs(place - bulge.place) / bulgeReach);
        swelling = std::max(swelling, bulge.size * (1 + std::cos(distance * std::numbers::pi)) / 2);
    }
    return fullWidth - (fullWidth - tipWidth) * left * left + bulgeWidth * swelling;
}

bool isPlain(const Serpent& serpent, double start) {
    return start >= serpent.tailPlace + tipInset + longestTaper && start + 1 <= serpent.neckPlace &&
           std::ranges::none_of(serpent.bulges, [start](const Serpent::Bulge& bulge) {
               return std::abs(bulge.place - start - 0.5) < bulgeReach + 0.5;
           });
}

/// Adds what `draw` sketches at the spot; near an edge that wraps, once more on the far side.
template <typename Draw>
void addAt(SpriteList& sprites, const GridLayout& layout, Spot spot, bool wraps, Draw draw) {
    const auto shifts = [wraps](double position, int side) {
        constexpr double reach = 1.5;
        QList<int> result{0};
        if (wraps && (position < reach || position > side - 1 - reach)) {
            result << (position < reach ? side : -side);
        }
        return result;
    };
    Sketch sketch = sketchAt(layout.cell, spot);
    draw(sketch);
    const Sprite sprite = sketch.render();
    for (const int x : shifts(spot.point.x(), layout.size.width)) {
        for (const int y : shifts(spot.point.y(), layout.size.height)) {
            sprites.push_back(sprite.at(layout.rectOf({x, y}).topLeft()));
        }
    }
}

void sketchTip(Sketch& sketch, const Serpent& serpent, const Coats& coats) {
    const double tip = serpent.tailPlace + tipInset;
    // A snake of one cell is all head, and the cap then rounds the back of it.
    const bool isAllHead = tip >= serpent.neckPlace;
    for (const Coat& coat : coats) {
        const double radius = coat.radius(isAllHead ? fullWidth : widthAt(serpent, tip));
        const double depth = isAllHead ? radius / 3 : radius;
        const QRectF disc(-depth, -radius, 2 * depth, 2 * radius);
        // A little more than half of it, so that no hairline shows where the body begins.
        QPainterPath cap;
        cap.arcMoveTo(disc, 76);
        cap.arcTo(disc, 76, 208);
        sketch.fill(cap, coat.colour);
    }
}

/// The links from `first` up to `end`, which wear the same colours.
struct Stretch {
    SerpentColours colours;
    std::size_t first = 0;
    std::size_t end = 0;
};

std::vector<Stretch> stretchesOf(const Serpent& serpent, const SerpentColours& colours) {
    const std::size_t length = serpent.links.size();
    std::vector<Stretch> stretches;
    std::size_t first = 0;
    for (const Serpent::OldSkin& skin : serpent.oldSkins) {
        const std::size_t end = std::clamp(skin.links, first, length);
        stretches.push_back({skin.colours, std::exchange(first, end), end});
    }
    stretches.push_back({colours, first, length});
    return stretches;
}

/// Leaves out the links that are at least as settled as `done`.
void addBody(SpriteList& sprites, const GridLayout& layout, const Serpent& serpent,
             const Stretch& stretch, const Coats& coats, const SerpentPainter::Tiles& tiles,
             Link::Settled done, bool wraps) {
    const double tip = serpent.tailPlace + tipInset;
    if (stretch.first == 0 && stretch.end > 0) {
        addAt(sprites, layout, spotAt(serpent, std::min(tip, serpent.neckPlace)), wraps,
              [&](Sketch& sketch) { sketchTip(sketch, serpent, coats); });
    }
    for (std::size_t index = stretch.first; index < stretch.end; ++index) {
        const Link& link = serpent.links[index];
        if (link.settled >= done) {
            continue;
        }
        const auto start = static_cast<double>(index);
        const double from = clamp01(tip - start);
        const double to = clamp01(serpent.neckPlace - start);
        const QPoint corner = layout.rectOf(link.cell).topLeft();
        if (isPlain(serpent, start)) {
            sprites.push_back(tiles.at(wayOf(link)).at(corner));
        } else if (from < to) {
            const auto width = [&](double share) { return widthAt(serpent, start + share); };
            sprites.push_back(ribbon(layout.cell, link, from, to, coats, width).at(corner));
        }
    }
}

/// A link can lie in the still layer unless it belongs on top of one that cannot.
void markSettled(Serpent& serpent, GridSize board) {
    std::vector<Link>& links = serpent.links;
    CellSet moving(board);
    for (std::size_t index = 0; index < links.size(); ++index) {
        Link& link = links[index];
        if (isPlain(serpent, static_cast<double>(index)) && !moving.contains(link.cell)) {
            link.settled = Link::Settled::Shadow;
        } else if (board.contains(link.cell)) {
            moving.insert(link.cell);
        }
    }
    // A shadow reaches under the next link's skin.
    for (std::size_t index = 1; index + 1 < links.size(); ++index) {
        Link& link = links[index];
        if (std::min({links[index - 1].settled, link.settled, links[index + 1].settled}) >
                Link::Settled::Nothing &&
            !moving.contains(link.cell)) {
            link.settled = Link::Settled::All;
        }
    }
}

QPainterPath headOutline(double inset) {
    const double neck = fullWidth / 2 - inset;
    const double cheek = 0.47 - inset;
    const double nose = 0.9 - inset;
    QPainterPath path({-0.02, -neck});
    path.cubicTo(0.1, -neck, 0.14, -cheek, 0.34, -cheek);
    path.cubicTo(0.66, -cheek, nose, -0.28, nose, 0);
    path.cubicTo(nose, 0.28, 0.66, cheek, 0.34, cheek);
    path.cubicTo(0.14, cheek, 0.1, neck, -0.02, neck);
    return path;
}

void sketchEye(Sketch& sketch, QPointF centre, QPointF gaze, bool isDead, const QColor& rim) {
    const QColor ink(0x16202B);
    sketch.fillCircle(centre, 0.205, rim);
    sketch.fillCircle(centre, 0.175, Qt::white);
    if (isDead) {
        for (const QPointF arm : {QPointF(0.08, 0.08), QPointF(0.08, -0.08)}) {
            sketch.strokeThrough(QList{centre - arm, centre + arm}, 0.06, ink);
        }
        return;
    }
    const QPointF pupil = centre + gaze * 0.065;
    sketch.fillCircle(pupil, 0.1, ink);
    sketch.fillCircle(pupil + QPointF(0.03, -0.035), 0.03, Qt::white);
}

void sketchHead(Sketch& sketch, const Serpent& serpent, QPointF gaze,
                const SerpentColours& colours) {
    if (serpent.tongue > 0) {
        const QPointF fork(0.78 + 0.34 * serpent.tongue, 0);
        const QColor red(0xF2556B);
        sketch.strokeThrough(QList{QPointF(0.7, 0), fork}, 0.06, red);
        sketch.strokeThrough(QList{fork + QPointF(0.1, -0.08), fork, fork + QPointF(0.1, 0.08)},
                             0.06, red);
    }
    sketch.fill(headOutline(0), colours.outline);
    sketch.fill(headOutline(outlineWidth).translated(-0.015, 0), colours.body);
    if (colours.pattern == Pattern::Spine) {
        const double spine = Coat{{}, outlineWidth, 0.36}.radius(fullWidth);
        sketch.fillRounded(QRectF(-0.18, -spine, 0.4, 2 * spine), spine, colours.marking);
    }
    for (const double side : {-1, 1}) {
        sketch.fillCircle({0.74, side * 0.1}, 0.026, colours.outline);
        sketchEye(sketch, {0.36, side * 0.24}, gaze, serpent.isDead, colours.outline);
    }
}

Sprite marking(int side, Spot spot, double width, bool isOdd, const SerpentColours& colours) {
    const double radius = width / 2 - outlineWidth;
    Sketch sketch = sketchAt(side, spot);
    if (colours.pattern == Pattern::Spots) {
        sketch.fillCircle({0, radius * (isOdd ? -0.36 : 0.36)}, radius * 0.36, colours.marking);
    } else {
        sketch.fillRounded({-0.06, -radius, 0.12, 2 * radius}, 0.03, colours.marking);
    }
    return sketch.render();
}

/// Bands and spots travel with the skin, so they cannot be part of the tiles. But there are two to
/// a link, so within a frame all plain links that run the same way have the same two.
void addMarkings(SpriteList& sprites, const GridLayout& layout, const Serpent& serpent,
                 const SerpentColours& colours) {
    constexpr double spacing = 0.5;
    std::array<SerpentPainter::Tiles, 2> shared;
    const auto marks =
        static_cast<int>((serpent.neckPlace - serpent.tailPlace - tipInset) / spacing);
    for (int mark = 0; mark < marks; ++mark) {
        // Whole links are counted apart, so that rounding treats all marks of a kind alike.
        const bool isOdd = mark % 2 != 0;
        const double first = serpent.neckPlace - (isOdd ? 1.4 : 0.4) * spacing;
        const double share = first - std::floor(first);
        const int linksBack = mark / 2;
        const double start = std::floor(first) - linksBack;
        const Link& link = serpent.links.at(static_cast<std::size_t>(start));
        Sprite own;
        Sprite& sprite = isPlain(serpent, start) ? shared.at(isOdd ? 1 : 0).at(wayOf(link)) : own;
        if (sprite.picture.isNull()) {
            sprite = marking(layout.cell, spotIn(link, share), widthAt(serpent, start + share),
                             isOdd, colours);
        }
        sprites.push_back(sprite.at(layout.rectOf(link.cell).topLeft()));
    }
}

/// A unit vector in the head's own frame.
QPointF gazeFrom(Spot neck, const std::optional<QPointF>& target) {
    const QPointF way = target ? *target - neck.point : neck.forward;
    const double angle =
        std::atan2(way.y(), way.x()) - std::atan2(neck.forward.y(), neck.forward.x());
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

const SerpentPainter::Tiles& SerpentPainter::shadowsFor(int side) {
    return shadows_.get(side, [side] { return makeTiles(side, shadowCoats()); });
}

const SerpentPainter::Tiles& SerpentPainter::skinsFor(int side, const SerpentColours& colours) {
    const std::pair key(side, colours);
    const auto known = std::ranges::find(skins_, key, [](const auto& skin) { return skin.first; });
    if (known == skins_.end()) {
        constexpr std::size_t mostSkins = 4;
        skins_.resize(std::min(skins_.size(), mostSkins - 1));
        skins_.emplace_front(key, makeTiles(side, skinCoats(colours)));
    } else {
        skins_.splice(skins_.begin(), skins_, known);
    }
    return skins_.front().second;
}

void SerpentPainter::settle(StillLayer& stills, const GridLayout& layout, Serpent& serpent,
                            const SerpentColours& colours) {
    markSettled(serpent, layout.size);
    const std::span<const Link> links = serpent.links;
    const auto add = [&](std::span<const Link> some, const Tiles& tiles, const GridLayout& place,
                         Link::Settled least) {
        for (const Link& link : some) {
            if (link.settled >= least) {
                stills.add(tiles.at(wayOf(link)), place.rectOf(link.cell).topLeft());
            }
        }
    };
    add(links, shadowsFor(layout.cell), groundOf(layout), Link::Settled::Shadow);
    for (const Stretch& stretch : stretchesOf(serpent, colours)) {
        add(links.first(stretch.end).subspan(stretch.first), skinsFor(layout.cell, stretch.colours),
            layout, Link::Settled::All);
    }
}

void SerpentPainter::paint(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
                           const SerpentColours& colours, bool wraps) {
    SpriteList sprites;
    addTo(sprites, layout, serpent, colours, wraps);
    for (const Sprite& sprite : sprites) {
        sprite.copyWithin(painter, wraps ? layout.rect() : sprite.rect());
    }
}

void SerpentPainter::addTo(SpriteList& sprites, const GridLayout& layout, const Serpent& serpent,
                           const SerpentColours& colours, bool wraps) {
    const Spot neck = spotAt(serpent, serpent.neckPlace);
    const Coats shadow = shadowCoats();
    addBody(sprites, groundOf(layout), serpent, {colours, 0, serpent.links.size()}, shadow,
            shadowsFor(layout.cell), Link::Settled::Shadow, wraps);
    addAt(sprites, groundOf(layout), neck, wraps, [&](Sketch& sketch) {
        sketch.fill(headOutline(0).translated(0.02, 0), shadow.front().colour);
    });

    for (const Stretch& stretch : stretchesOf(serpent, colours)) {
        addBody(sprites, layout, serpent, stretch, skinCoats(stretch.colours),
                skinsFor(layout.cell, stretch.colours), Link::Settled::All, wraps);
    }
    if (colours.pattern != Pattern::Spine) {
        addMarkings(sprites, layout, serpent, colours);
    }
    addAt(sprites, layout, neck, wraps, [&](Sketch& sketch) {
        sketchHead(sketch, serpent, gazeFrom(neck, serpent.gaze), colours);
    });
}

} // namespace quartet
