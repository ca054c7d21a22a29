#include "games/shared/snakes/serpent_painter.h"

#include "common/ui/graphics/curves.h"

#include <numbers>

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

int wayOf(const Link& link) {
    return 4 * static_cast<int>(link.in) + static_cast<int>(link.out);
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

/// Has its origin at the spot, and x pointing forward.
QTransform frameOf(Spot spot) {
    const auto [point, forward] = spot;
    return {forward.x(), forward.y(), -forward.y(), forward.x(), point.x(), point.y()};
}

/// The part of a link between two shares of its length, around the middle of its cell.
template <typename WidthAt>
void paintRibbon(QPainter& painter, const Link& link, double from, double to, const Coats& coats,
                 WidthAt widthAt) {
    constexpr qsizetype slices = 12;
    for (const Coat& coat : coats) {
        QPolygonF outline(2 * (slices + 1));
        for (qsizetype slice = 0; slice <= slices; ++slice) {
            const double share = std::lerp(from, to, static_cast<double>(slice) / slices);
            const Spot spot = spotIn(link, share);
            const QPointF aside =
                QPointF(-spot.forward.y(), spot.forward.x()) * coat.radius(widthAt(share));
            outline[slice] = spot.point + aside;
            outline[outline.size() - 1 - slice] = spot.point - aside;
        }
        QPainterPath ribbon;
        ribbon.setFillRule(Qt::WindingFill);
        ribbon.addPolygon(outline);
        fillCurve(painter, ribbon, coat.colour);
    }
}

Sprite makeTile(int side, const Link& link, const Coats& coats) {
    return Sprite::forCell(side, 0.5, [&](QPainter& painter) {
        paintRibbon(painter, link, 0, 1, coats, [](double) { return fullWidth; });
    });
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

/// Calls `paint` in cell units at the spot; near an edge that wraps, once more on the far side.
template <typename Paint>
void paintAt(QPainter& painter, const GridLayout& layout, Spot spot, bool wraps, Paint paint) {
    const auto shifts = [wraps](double position, int side) {
        constexpr double reach = 1.5;
        QList<int> result{0};
        if (wraps && (position < reach || position > side - 1 - reach)) {
            result << (position < reach ? side : -side);
        }
        return result;
    };
    for (const int x : shifts(spot.point.x(), layout.size.width)) {
        for (const int y : shifts(spot.point.y(), layout.size.height)) {
            const PainterScope scope(painter);
            layout.useCellUnits(painter);
            painter.setTransform(frameOf({spot.point + QPointF(x, y), spot.forward}), true);
            paint();
        }
    }
}

void paintTip(QPainter& painter, const Serpent& serpent, const Coats& coats) {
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
        fillCurve(painter, cap, coat.colour);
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

/// Leaves out the links that are at least as settled as `done`. `tileOf` is for plain ones.
template <typename TileOf>
void paintStretch(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
                  const Stretch& stretch, const Coats& coats, Link::Settled done, bool wraps,
                  TileOf tileOf) {
    const double tip = serpent.tailPlace + tipInset;
    if (stretch.first == 0 && stretch.end > 0) {
        paintAt(painter, layout, spotAt(serpent, std::min(tip, serpent.neckPlace)), wraps,
                [&] { paintTip(painter, serpent, coats); });
    }
    for (std::size_t index = stretch.first; index < stretch.end; ++index) {
        const Link& link = serpent.links[index];
        if (link.settled >= done) {
            continue;
        }
        const auto start = static_cast<double>(index);
        const double from = clamp01(tip - start);
        const double to = clamp01(serpent.neckPlace - start);
        if (isPlain(serpent, start)) {
            tileOf(link).copyTo(painter, layout.rectOf(link.cell).topLeft());
        } else if (from < to) {
            const PainterScope scope(painter);
            layout.useCellUnits(painter);
            painter.translate(toPoint(link.cell));
            paintRibbon(painter, link, from, to, coats,
                        [&](double share) { return widthAt(serpent, start + share); });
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

void paintEye(QPainter& painter, QPointF centre, QPointF gaze, bool isDead, const QColor& rim) {
    const QColor ink(0x16202B);
    fillCurve(painter, circlePath(centre, 0.205), rim);
    fillCurve(painter, circlePath(centre, 0.175), Qt::white);
    if (isDead) {
        painter.setPen(roundPen(ink, 0.06));
        for (const QPointF arm : {QPointF(0.08, 0.08), QPointF(0.08, -0.08)}) {
            painter.drawLine(centre - arm, centre + arm);
        }
        return;
    }
    const QPointF pupil = centre + gaze * 0.065;
    fillCurve(painter, circlePath(pupil, 0.1), ink);
    fillCurve(painter, circlePath(pupil + QPointF(0.03, -0.035), 0.03), Qt::white);
}

void paintFace(QPainter& painter, const Serpent& serpent, QPointF gaze,
               const SerpentColours& colours) {
    if (serpent.tongue > 0) {
        const QPointF fork(0.78 + 0.34 * serpent.tongue, 0);
        painter.setPen(roundPen(QColor(0xF2556B), 0.06));
        painter.drawLine(QPointF(0.7, 0), fork);
        painter.drawPolyline(
            QPolygonF({fork + QPointF(0.1, -0.08), fork, fork + QPointF(0.1, 0.08)}));
    }
    fillCurve(painter, headOutline(0), colours.outline);
    fillCurve(painter, headOutline(outlineWidth).translated(-0.015, 0), colours.body);
    if (colours.pattern == Pattern::Spine) {
        const double spine = Coat{{}, outlineWidth, 0.36}.radius(fullWidth);
        QPainterPath end;
        end.addRoundedRect(-0.18, -spine, 0.4, 2 * spine, spine, spine);
        fillCurve(painter, end, colours.marking);
    }
    for (const double side : {-1, 1}) {
        fillCurve(painter, circlePath({0.74, side * 0.1}, 0.026), colours.outline);
        paintEye(painter, {0.36, side * 0.24}, gaze, serpent.isDead, colours.outline);
    }
}

/// In cells, with x pointing forward.
QPainterPath markingOf(Pattern pattern, double width) {
    const double radius = width / 2 - outlineWidth;
    QPainterPath shape;
    if (pattern == Pattern::Spots) {
        shape.addEllipse({0, radius * 0.36}, radius * 0.36, radius * 0.36);
    } else if (pattern == Pattern::Arrows) {
        shape.addPolygon(
            QPolygonF({{0.17, 0}, {-0.15, radius * 0.75}, {-0.05, 0}, {-0.15, -radius * 0.75}}));
    } else {
        shape.addRoundedRect({-0.06, -radius, 0.12, 2 * radius}, 0.03, 0.03);
    }
    return shape;
}

/// Markings travel with the skin, so they cannot be part of the tiles. `spriteOf` takes the way
/// forward, and is for those on plain links.
template <typename SpriteOf>
void paintMarkings(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
                   const SerpentColours& colours, SpriteOf spriteOf) {
    constexpr double spacing = 0.5;
    const auto marks =
        static_cast<int>((serpent.neckPlace - serpent.tailPlace - tipInset) / spacing);
    for (int mark = 0; mark < marks; ++mark) {
        const double place = serpent.neckPlace - (mark + 0.4) * spacing;
        Spot spot = spotAt(serpent, place);
        if (colours.pattern == Pattern::Spots && mark % 2 != 0) {
            spot.forward = -spot.forward; // They lie left and right in turn.
        }
        if (isPlain(serpent, std::floor(place))) {
            spriteOf(spot.forward)
                .copyTo(painter, layout.origin + (spot.point * layout.cell).toPoint());
        } else {
            paintAt(painter, layout, spot, false, [&] {
                fillCurve(painter, markingOf(colours.pattern, widthAt(serpent, place)),
                          colours.marking);
            });
        }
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

void SerpentPainter::useSide(int side) {
    if (std::exchange(side_, side) != side) {
        shadows_.clear();
        skins_.clear();
        markings_.clear();
    }
}

const Sprite& SerpentPainter::shadowOf(const Link& link) {
    return shadows_.get(wayOf(link), [&] { return makeTile(side_, link, shadowCoats()); });
}

const Sprite& SerpentPainter::skinOf(const Link& link, const SerpentColours& colours) {
    return skins_.get({wayOf(link), colours},
                      [&] { return makeTile(side_, link, skinCoats(colours)); });
}

const Sprite& SerpentPainter::markingFacing(QPointF forward, const SerpentColours& colours) {
    constexpr double degreesApart = 5;
    const int turn = qRound(QLineF({}, forward).angle() / degreesApart);
    return markings_.get({turn, colours}, [&] {
        QTransform place = QTransform::fromScale(side_, side_);
        place.translate(0.5, 0.5).rotate(-turn * degreesApart);
        const QPainterPath shape = place.map(markingOf(colours.pattern, fullWidth));
        return Sprite::within(shape.boundingRect(),
                              [&](QPainter& painter) { painter.fillPath(shape, colours.marking); });
    });
}

void SerpentPainter::settle(StillLayer& stills, const GridLayout& layout, Serpent& serpent,
                            const SerpentColours& colours) {
    useSide(layout.cell);
    markSettled(serpent, layout.size);
    const GridLayout ground = groundOf(layout);
    for (const Link& link : serpent.links) {
        if (link.settled >= Link::Settled::Shadow) {
            stills.add(shadowOf(link), ground.rectOf(link.cell).topLeft());
        }
    }
    for (const Stretch& stretch : stretchesOf(serpent, colours)) {
        for (std::size_t index = stretch.first; index < stretch.end; ++index) {
            if (const Link& link = serpent.links[index]; link.settled == Link::Settled::All) {
                stills.add(skinOf(link, stretch.colours), layout.rectOf(link.cell).topLeft());
            }
        }
    }
}

void SerpentPainter::paint(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
                           const SerpentColours& colours, bool wraps) {
    useSide(layout.cell);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (wraps) {
        painter.setClipRect(layout.rect(), Qt::IntersectClip);
    }
    const Spot neck = spotAt(serpent, serpent.neckPlace);
    const Coats shadow = shadowCoats();
    paintStretch(painter, groundOf(layout), serpent, {colours, 0, serpent.links.size()}, shadow,
                 Link::Settled::Shadow, wraps, [&](const Link& link) { return shadowOf(link); });
    paintAt(painter, groundOf(layout), neck, wraps,
            [&] { fillCurve(painter, headOutline(0).translated(0.02, 0), shadow.front().colour); });

    for (const Stretch& stretch : stretchesOf(serpent, colours)) {
        paintStretch(painter, layout, serpent, stretch, skinCoats(stretch.colours),
                     Link::Settled::All, wraps,
                     [&](const Link& link) { return skinOf(link, stretch.colours); });
    }
    if (colours.pattern != Pattern::Spine) {
        paintMarkings(painter, layout, serpent, colours,
                      [&](QPointF forward) { return markingFacing(forward, colours); });
    }
    paintAt(painter, layout, neck, wraps,
            [&] { paintFace(painter, serpent, gazeFrom(neck, serpent.gaze), colours); });
}

} // namespace quartet
