#pragma once

#include "common/ui/graphics/sprite.h"

#include <vector>

namespace quartet {

/// A background with the sprites that lie still on its board. A scene adds them all for each
/// frame, and only the cells in which they differ from the last frame's are painted again, so any
/// number of them cost one copy of the picture.
class StillLayer {
public:
    /// Later ones lie on top. What reaches past the board is cut off.
    void add(const Sprite& sprite, QPoint point) { sprites_.push_back(sprite.at(point)); }

    /// Paints the ground and the sprites that were added since the last call.
    void paint(QPainter& painter, const QPixmap& ground, const GridLayout& layout);

private:
    /// A hash, for each cell, of the sprites that touch it.
    using Looks = CellMap<std::size_t>;

    Looks looksOfSprites() const;
    void repaint(const CellSet& cells, const QPixmap& ground);

    std::vector<Sprite> sprites_;
    qint64 groundKey_ = 0;
    GridLayout layout_;
    Looks looks_;
    QPixmap picture_;
};

} // namespace quartet
