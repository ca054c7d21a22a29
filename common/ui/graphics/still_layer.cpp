#include "common/ui/graphics/still_layer.h"

#include <QHashFunctions>

namespace quartet {

void StillLayer::paint(QPainter& painter, const QPixmap& ground, const GridLayout& layout) {
    if (ground.cacheKey() != groundKey_ || layout != layout_) {
        groundKey_ = ground.cacheKey();
        layout_ = layout;
        looks_ = Looks(layout.size);
        picture_ = ground;
    }
    const Looks before = std::exchange(looks_, looksOfSprites());
    CellSet changed(layout.size);
    layout.size.forEachCell([&](Cell cell) {
        if (looks_[cell] != before[cell]) {
            changed.insert(cell);
        }
    });
    if (changed != CellSet(layout.size)) {
        repaint(changed, ground);
    }
    sprites_.clear();
    painter.drawPixmap(0, 0, picture_);
}

StillLayer::Looks StillLayer::looksOfSprites() const {
    Looks looks(layout_.size);
    for (const Sprite& sprite : sprites_) {
        const std::size_t look =
            qHashMulti(0, sprite.picture.cacheKey(), sprite.corner.x(), sprite.corner.y());
        layout_.forEachCellIn(sprite.rect(),
                              [&](Cell cell) { looks[cell] = qHash(looks[cell] ^ look); });
    }
    return looks;
}

void StillLayer::repaint(const CellSet& cells, const QPixmap& ground) {
    QPainter painter(&picture_);
    const auto paintWithinCells = [&](const Sprite& sprite) {
        layout_.forEachCellIn(sprite.rect(), [&](Cell cell) {
            if (cells.contains(cell)) {
                sprite.copyWithin(painter, layout_.rectOf(cell));
            }
        });
    };
    paintWithinCells({ground});
    std::ranges::for_each(sprites_, paintWithinCells);
}

} // namespace quartet
