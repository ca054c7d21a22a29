#pragma once

#include "common/ui/graphics/painting.h"

#include <vector>

namespace quartet {

/// A picture in device pixels, and where it lies from the point that it is copied to.
struct Sprite {
    QPixmap picture;
    QPoint corner{};

    /// For a cell of `side` pixels, to be copied to the cell's corner. `paint` works in cell units
    /// around the cell's middle, and stays within `reach` of it.
    static Sprite forCell(int side, double reach, const std::function<void(QPainter&)>& paint) {
        const int margin = static_cast<int>(std::ceil((reach - 0.5) * side));
        const GridLayout layout{{margin, margin}, side, {1, 1}};
        return {paintSprite(QSize(1, 1) * (side + 2 * margin),
                            [&](QPainter& painter) {
                                layout.useCellUnits(painter);
                                paint(painter);
                            }),
                -layout.origin};
    }

    Sprite at(QPoint point) const { return {picture, point + corner}; }
    QRect rect() const { return {corner, picture.size()}; }

    void copyTo(QPainter& painter) const { painter.drawPixmap(corner, picture); }
    void copyWithin(QPainter& painter, const QRect& area) const {
        if (const QRect part = area & rect(); !part.isEmpty()) {
            painter.drawPixmap(part.topLeft(), picture, part.translated(-corner));
        }
    }
};

/// Later ones lie on top.
using SpriteList = std::vector<Sprite>;

} // namespace quartet
