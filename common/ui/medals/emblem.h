#pragma once

#include "common/ui/theme/glyphs.h"

#include <functional>

namespace quartet {

/// One thing in the picture on a medal. The picture is a disc that is one unit across, around the
/// origin, on a dark ground.
struct EmblemPart {
    /// Fills one unit around the origin, as the games' own pieces do.
    std::function<void(QPainter&)> paint;
    double size = 0.7;
    QPointF place{};
    /// Clockwise.
    double degrees = 0;
};

/// From the back to the front.
using Emblem = QList<EmblemPart>;

/// Parts that belong to no game.
namespace emblems {

using Paint = std::function<void(QPainter&)>;

inline constexpr QRgb ivory = 0xFFF6DC;
inline constexpr QRgb gold = 0xFFD34D;

void star(QPainter& painter);
void threeStars(QPainter& painter);
void crown(QPainter& painter);
void bolt(QPainter& painter);
/// It points right.
void arrow(QPainter& painter);
void rays(QPainter& painter);
void calendar(QPainter& painter);
Paint glyph(Glyph glyph, QRgb colour = ivory);
/// A few figures or signs, which are the same in every language.
Paint sign(const QString& text);

/// The parts spread evenly on a circle, the first at the top.
Emblem ring(const QList<Paint>& parts, double radius, double size);

/// For art that is laid out in pixels: makes one unit one pixel, and returns where the former
/// unit square lies. The part must not be turned.
QRect usePixels(QPainter& painter);

} // namespace emblems
} // namespace quartet
