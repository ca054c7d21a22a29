#pragma once

#include "common/ui/graphics/sprite.h"

#include <QCache>

#include <limits>

namespace quartet {

/// Paints each distinct tile or sprite once, which makes a picture a matter of copying. Its owner
/// clears it when something changes that the keys leave out, such as the scale.
template <typename Key>
class SpriteCache {
public:
    SpriteCache() = default;
    /// A copy starts empty, and fills as it is used.
    SpriteCache(const SpriteCache& other) : sprites_(other.sprites_.maxCost()) {}
    SpriteCache& operator=(const SpriteCache& other) {
        if (this != &other) {
            clear();
            setLimit(other.sprites_.maxCost());
        }
        return *this;
    }

    /// The first time, `make` returns the sprite. The reference lasts until the next call.
    template <typename Make>
    const Sprite& get(const Key& key, Make make) {
        if (const Sprite* kept = sprites_.object(key)) {
            return *kept;
        }
        auto* sprite = new Sprite(make());
        const qsizetype pixels = qsizetype{sprite->picture.width()} * sprite->picture.height();
        // QCache would delete one that costs more than its limit.
        sprites_.insert(key, sprite, std::min(pixels, sprites_.maxCost()));
        return *sprites_.object(key);
    }

    /// Beyond this many pixels, the sprites that have gone unused the longest are dropped.
    void setLimit(qsizetype pixels) { sprites_.setMaxCost(pixels); }
    void clear() { sprites_.clear(); }

private:
    QCache<Key, Sprite> sprites_{std::numeric_limits<qsizetype>::max()};
};

} // namespace quartet
