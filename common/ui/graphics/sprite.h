#pragma once

#include "common/ui/graphics/painting.h"

#include <cmath>

namespace quartet {

/// A picture in device pixels, and where it lies from the point that it is copied to.
struct Sprite {
    QPixmap picture;
    QPoint corner{};

    /// `paint` works in pixels from the point that the sprite is copied to, and stays in `bounds`.
    static Sprite within(const QRectF& bounds, const std::function<void(QPainter&)>& paint) {
        const QRect area = bounds.toAlignedRect();
        return {paintSprite(area.size(),
                            [&](QPainter& painter) {
                                painter.translate(-area.topLeft());
                                paint(painter);
                            }),
                area.topLeft()};
    }

    /// For a cell of `side` pixels, to be copied to the cell's corner. `paint` works in cell units
    /// around the cell's middle, and stays within `reach` of it.
    static Sprite forCell(int side, double reach, const std::function<void(QPainter&)>& paint) {
        const int margin = static_cast<int>(std::ceil((reach - 0.5) * side));
        const GridLayout layout{{}, side, {1, 1}};
        return within(layout.rect() + (QMargins() + margin), [&](QPainter& painter) {
            layout.useCellUnits(painter);
            paint(painter);
        });
    }

    Sprite at(QPoint point) const { return {picture, point + corner}; }
    QRect rect() const { return {corner, picture.size()}; }

    void copyTo(QPainter& painter, QPoint point) const {
        painter.drawPixmap(point + corner, picture);
    }
    void copyWithin(QPainter& painter, const QRect& area) const {
        if (const QRect part = area & rect(); !part.isEmpty()) {
            painter.drawPixmap(part.topLeft(), picture, part.translated(-corner));
        }
    }
};

} // namespace quartet
