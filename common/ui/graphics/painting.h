#pragma once

#include "common/core/grid.h"

#include <QColor>
#include <QPainter>
#include <QPixmap>

#include <algorithm>
#include <functional>
#include <optional>

namespace quartet {

QColor mix(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);

/// A pen with round ends and corners.
QPen roundPen(const QBrush& brush, double width);

/// A gradient from top to bottom.
QLinearGradient verticalGradient(double top, double bottom, const QGradientStops& stops);

void fillEllipse(QPainter& painter, QPointF centre, double radiusX, double radiusY,
                 const QBrush& brush);
void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& brush);
void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush);
/// Strokes just inside `rect`.
void strokeRounded(QPainter& painter, const QRectF& rect, double radius, const QPen& pen);
/// Light that is `colour` at the centre and fades to nothing at `radius`.
void fillGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour);

QPainterPath starPath(int points, double outerRadius, double innerRadius);
QPainterPath heartPath(double radius);

constexpr QPointF toPoint(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

constexpr double clamp01(double value) {
    return std::clamp(value, 0.0, 1.0);
}

constexpr double easeOut(double progress) {
    const double left = 1 - clamp01(progress);
    return 1 - left * left * left;
}

/// Overshoots a little before it settles: for things that pop in.
constexpr double easeOutBack(double progress) {
    const double left = clamp01(progress) - 1;
    // Rounding must not take it below nought: QPainter reads a negative size as "full size".
    return std::max(0.0, 1 + left * left * (2.7 * left + 1.7));
}

/// Restores a painter's state on leaving the scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) { painter.save(); }
    ~PainterScope() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& painter_;
};

/// Makes one unit one pixel of the screen, on the screen's own grid, and returns how many of them
/// cover `size`. Art that is cached at that size is then copied unscaled at any pixel ratio,
/// which is fast and leaves neither blur nor seams.
QSize useDevicePixels(QPainter& painter, QSize size);

/// Paints a transparent pixmap, with antialiasing.
QPixmap paintSprite(QSize size, const std::function<void(QPainter&)>& paint);

/// The same for a square whose side is one unit long, with the origin in its middle.
QPixmap paintUnitSprite(int side, const std::function<void(QPainter&)>& paint);

/// Keeps the one value that was made for the latest key.
template <typename Key, typename Value>
class Cached {
public:
    template <typename Make>
    const Value& get(const Key& key, Make make) {
        if (!entry_ || entry_->first != key) {
            entry_.reset(); // Backgrounds are large: never hold two.
            entry_.emplace(key, make());
        }
        return entry_->second;
    }

private:
    std::optional<std::pair<Key, Value>> entry_;
};

/// Where a board's square cells lie, in whole pixels so that tiles meet exactly.
struct GridLayout {
    QPoint origin;
    int cell = 1;
    GridSize size;

    /// The largest that fits in `area` with `border` cells to spare on each side, centred.
    static GridLayout fit(GridSize size, const QRect& area, double border, int largestCell);

    QRect rect() const { return {origin, QSize(size.width, size.height) * cell}; }
    QRect rectOf(Cell square) const {
        return {origin + QPoint(square.x, square.y) * cell, QSize(cell, cell)};
    }

    /// It may lie off the board.
    Cell cellAt(QPointF point) const;

    /// Calls `visit` with each cell of the board that shows in `area`, in reading order.
    template <typename Visit>
    void forEachCellIn(const QRect& area, Visit visit) const {
        const Cell first = cellAt(area.topLeft());
        const Cell last = cellAt(area.bottomRight());
        for (int y = std::max(0, first.y); y <= std::min(last.y, size.height - 1); ++y) {
            for (int x = std::max(0, first.x); x <= std::min(last.x, size.width - 1); ++x) {
                visit(Cell{x, y});
            }
        }
    }

    /// Makes one unit one cell, with cell (0, 0) centred on the origin.
    void useCellUnits(QPainter& painter) const;

    bool operator==(const GridLayout&) const = default;
};

} // namespace quartet
