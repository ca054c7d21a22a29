#include "common/ui/graphics/still_layer.h"

#include <QHashFunctions>

namespace quartet {
namespace {

constexpr int bandHeight = 64;

} // namespace

void StillLayer::paint(QPainter& painter, const QPixmap& ground, const GridLayout& layout,
                       const SpriteList& moving) {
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
    // Band by band, so that the pixels under a sprite are still in the processor's cache.
    const Sprite whole{picture_};
    std::vector<QRect> rects(moving.size());
    std::ranges::transform(moving, rects.begin(), &Sprite::rect);
    for (QRect band(0, 0, picture_.width(), bandHeight); band.top() < picture_.height();
         band.translate(0, bandHeight)) {
        whole.copyWithin(painter, band);
        for (std::size_t index = 0; index < moving.size(); ++index) {
            if (rects[index].top() <= band.bottom() && rects[index].bottom() >= band.top()) {
                moving[index].copyWithin(painter, band);
            }
        }
    }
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
