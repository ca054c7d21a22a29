#include "common/ui/serpent_painter.h"

#include <QPainterPath>
#include <QtMath>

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

/// Paints the part of a link between two shares of its length, around the origin.
template <typename WidthAt>
void paintRibbon(QPainter& painter, const Link& link, double from, double to, const Coats& coats,
                 WidthAt widthAt) {
    constexpr int slices = 12;
    painter.setPen(Qt::NoPen);
    for (const Coat& coat : coats) {
        QPolygonF outline(2 * (slices + 1LL));
        for (int slice = 0; slice <= slices; ++slice) {
            const double share = std::lerp(from, to, static_cast<double>(slice) / slices);
            const Spot spot = spotIn(link, share);
            const QPointF aside =
                QPointF(-spot.forward.y(), spot.forward.x()) * coat.radius(widthAt(share));
            outline[slice] = spot.point + aside;
            outline[outline.size() - 1 - slice] = spot.point - aside;
        }
        painter.setBrush(coat.colour);
        painter.drawPolygon(outline);
    }
}

SerpentPainter::Tiles makeTiles(int side, const Coats& coats) {
    SerpentPainter::Tiles tiles;
    for (const Direction in : allDirections) {
        for (const Direction out : {in, clockwise(in), opposite(clockwise(in))}) {
            tiles.at(static_cast<std::size_t>(in)).at(static_cast<std::size_t>(out)) =
                paintUnitSprite(side, [&](QPainter& painter) {
                    paintRibbon(painter, {{}, in, out}, 0, 1, coats,
                                [](double) { return fullWidth; });
                });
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

/// Calls `paint` with the origin at the spot and x pointing forward; near an edge that wraps, once
/// more for the far side.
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
            painter.translate(spot.point + QPointF(x, y));
            painter.rotate(qRadiansToDegrees(std::atan2(spot.forward.y(), spot.forward.x())));
            paint();
        }
    }
}

void paintBody(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
               const Coats& coats, const SerpentPainter::Tiles& tiles, bool wraps) {
    const double tip = serpent.tailPlace + tipInset;
    // A snake of one cell is all head, and the cap then rounds the back of it.
    const bool isAllHead = tip >= serpent.neckPlace;
    paintAt(painter, layout, spotAt(serpent, std::min(tip, serpent.neckPlace)), wraps, [&] {
        painter.setPen(Qt::NoPen);
        for (const Coat& coat : coats) {
            const double radius = coat.radius(isAllHead ? fullWidth : widthAt(serpent, tip));
            painter.setBrush(coat.colour);
            // A little more than half a disc, so that no hairline shows where the body begins.
            const double depth = isAllHead ? radius / 3 : radius;
            painter.drawChord(QRectF(-depth, -radius, 2 * depth, 2 * radius), 76 * 16, 208 * 16);
        }
    });
    double start = 0;
    for (const Link& link : serpent.links) {
        const double from = clamp01(tip - start);
        const double to = clamp01(serpent.neckPlace - start);
        if (isPlain(serpent, start)) {
            painter.drawPixmap(
                layout.rectOf(link.cell).topLeft(),
                tiles.at(static_cast<std::size_t>(link.in)).at(static_cast<std::size_t>(link.out)));
        } else if (from < to) {
            const PainterScope scope(painter);
            layout.useCellUnits(painter);
            painter.translate(toPoint(link.cell));
            paintRibbon(painter, link, from, to, coats,
                        [&](double share) { return widthAt(serpent, start + share); });
        }
        ++start;
    }
}

/// Open at the neck, so that stroking it draws no line across the body.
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
    fillCircle(painter, centre, 0.205, rim);
    fillCircle(painter, centre, 0.175, QColor(Qt::white));
    if (isDead) {
        painter.setPen(roundPen(ink, 0.06));
        painter.drawLine(centre - QPointF(0.08, 0.08), centre + QPointF(0.08, 0.08));
        painter.drawLine(centre - QPointF(0.08, -0.08), centre + QPointF(0.08, -0.08));
        return;
    }
    const QPointF pupil = centre + gaze * 0.065;
    fillCircle(painter, pupil, 0.1, ink);
    fillCircle(painter, pupil + QPointF(0.03, -0.035), 0.03, QColor(Qt::white));
}

void paintHead(QPainter& painter, const Serpent& serpent, QPointF gaze,
               const SerpentColours& colours) {
    if (serpent.tongue > 0) {
        const QPointF fork(0.78 + 0.34 * serpent.tongue, 0);
        painter.setPen(roundPen(QColor(0xF2556B), 0.06));
        painter.drawLine({0.7, 0}, fork);
        painter.drawPolyline(
            QPolygonF({fork + QPointF(0.1, -0.08), fork, fork + QPointF(0.1, 0.08)}));
    }
    painter.fillPath(headOutline(0), colours.outline);
    painter.fillPath(headOutline(outlineWidth).translated(-0.015, 0), colours.body);
    if (colours.pattern == Pattern::Spine) {
        const double spine = Coat{{}, outlineWidth, 0.36}.radius(fullWidth);
        fillRounded(painter, QRectF(-0.18, -spine, 0.4, 2 * spine), spine, colours.marking);
    }
    for (const double side : {-1, 1}) {
        fillCircle(painter, {0.74, side * 0.1}, 0.026, colours.outline);
        paintEye(painter, {0.36, side * 0.24}, gaze, serpent.isDead, colours.outline);
    }
}

/// Bands and spots travel with the skin, so they cannot be part of the tiles.
void paintMarkings(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
                   const SerpentColours& colours) {
    constexpr double spacing = 0.5;
    const auto marks =
        static_cast<int>((serpent.neckPlace - serpent.tailPlace - tipInset) / spacing);
    for (int mark = 0; mark < marks; ++mark) {
        const double place = serpent.neckPlace - (mark + 0.4) * spacing;
        const double radius = widthAt(serpent, place) / 2 - outlineWidth;
        paintAt(painter, layout, spotAt(serpent, place), false, [&] {
            if (colours.pattern == Pattern::Spots) {
                fillCircle(painter, {0, radius * (mark % 2 == 0 ? 0.36 : -0.36)}, radius * 0.36,
                           colours.marking);
            } else {
                fillRounded(painter, {-0.06, -radius, 0.12, 2 * radius}, 0.03, colours.marking);
            }
        });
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

void Serpent::extend(Cell cell, Direction heading) {
    if (!links.empty()) {
        links.back().out = heading;
    }
    links.push_back({cell, heading, heading});
}

void Serpent::glide(double fraction, bool tailMoves) {
    neckPlace = static_cast<double>(links.size()) - 2 + fraction;
    tailPlace = tailMoves ? fraction : 0;
}

void Serpent::crash(Direction heading, double seconds) {
    Link& head = links.back();
    head.out = heading == opposite(head.in) ? head.in : heading;
    // It has further to go if it must turn first.
    const double reach = head.in != head.out ? 0.62 : 0.24;
    neckPlace = static_cast<double>(links.size()) - 1 + reach * easeOut(seconds / 0.12);
    isDead = true;
}

void paintCrash(QPainter& painter, Cell cell, Direction heading, double seconds) {
    const PainterScope scope(painter);
    painter.translate(toPoint(cell) + toPoint(offset(heading)) * 0.85);
    for (const double delay : {0.05, 0.3}) {
        const double spread = clamp01((seconds - delay) / 0.7);
        painter.setPen(QPen(withAlpha(QColor(0xFF8A4D), spread > 0 ? 1 - spread : 0), 0.14));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 0.4 + 2.2 * easeOut(spread), 0.4 + 2.2 * easeOut(spread));
    }
    const double size = easeOutBack((seconds - 0.05) / 0.2);
    painter.setPen(roundPen(QColor(0xC2451E), 0.05));
    painter.setBrush(QColor(0xFFD54D));
    painter.drawPath(starPath(8, 0.46 * size, 0.24 * size));
}

void SerpentPainter::paint(QPainter& painter, const GridLayout& layout, const Serpent& serpent,
                           const SerpentColours& colours, bool wraps) {
    const Coats shadow{{withAlpha(Qt::black, 0.17)}};
    Coats skin{{colours.outline}, {colours.body, outlineWidth}};
    if (colours.pattern == Pattern::Spine) {
        skin.push_back({colours.marking, outlineWidth, 0.36});
    }
    const TileSet& tiles = tiles_.get({layout.cell, colours}, [&] {
        return TileSet{makeTiles(layout.cell, shadow), makeTiles(layout.cell, skin)};
    });
    const Spot neck = spotAt(serpent, serpent.neckPlace);

    const PainterScope scope(painter);
    if (wraps) {
        painter.setClipRect(layout.rect(), Qt::IntersectClip);
    }
    GridLayout ground = layout;
    ground.origin.ry() += qRound(layout.cell * 0.1);
    paintBody(painter, ground, serpent, shadow, tiles.shadow, wraps);
    paintAt(painter, ground, neck, wraps,
            [&] { painter.fillPath(headOutline(0).translated(0.02, 0), shadow.front().colour); });

    paintBody(painter, layout, serpent, skin, tiles.skin, wraps);
    if (colours.pattern != Pattern::Spine) {
        paintMarkings(painter, layout, serpent, colours);
    }
    paintAt(painter, layout, neck, wraps,
            [&] { paintHead(painter, serpent, gazeFrom(neck, serpent.gaze), colours); });
}

} // namespace quartet
