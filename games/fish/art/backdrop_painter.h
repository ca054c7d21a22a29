#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/coral_art.h"
#include "games/fish/art/daylight.h"

#include <QtMath>

namespace quartet::fish {

/// Paints what never moves in one reef, in world units. It holds what all reefs are made of.
class BackdropPainter {
public:
    BackdropPainter(QPainter& painter, const Camera& camera, double width, const Daylight& day);
    virtual ~BackdropPainter() = default;
    Q_DISABLE_COPY_MOVE(BackdropPainter)

    /// All that is behind the plants, and all that is in front of their roots.
    virtual void paintWater() = 0;
    virtual void paintBed() = 0;

protected:
    /// Calls `visit` for evenly spaced places across the view, each with a generator of its own, so
    /// that scenery stays where it is when the window grows.
    template <typename Visit>
    void forEachPlace(double spacing, std::uint64_t seed, Visit visit) {
        constexpr double margin = 120;
        for (int place = qFloor((visible_.left() - margin) / spacing);
             place * spacing < visible_.right() + margin; ++place) {
            Random random(seed * 1000 + static_cast<std::uint64_t>(place));
            const PainterScope scope(painter_);
            visit((place + random.between(0, 0.7)) * spacing, random);
        }
    }

    /// Fills from the line that `top` gives down to the lower edge.
    template <typename Top>
    void fillBelow(Top top, const QBrush& brush) {
        QPolygonF outline{visible_.bottomLeft()};
        for (int x = qFloor(visible_.left()); x < visible_.right() + 4; x += 4) {
            outline << QPointF(x, top(x));
        }
        outline << visible_.bottomRight() + QPointF(4, 0);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(brush);
        painter_.drawPolygon(outline);
    }

    QColor waterAt(double y) const;
    QColor shadowAt(double y, double nearness) const;
    CoralColours coralAt(double y, double nearness, QRgb hue) const;
    /// From 0 in the middle of the world to 1 at its edges. Reefs rise with it, to frame the play.
    double outwards(double x) const { return std::min(1.1, std::abs(2 * x / width_ - 1)); }

    void paintOpenWater();
    void paintSurface();
    void paintShafts();

    QPainter& painter_;
    QRectF visible_;
    double width_;
    const Daylight& day_;
    double surface_;
    QPointF sun_;
};

} // namespace quartet::fish
