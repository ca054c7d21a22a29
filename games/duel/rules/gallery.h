#pragma once

#include "common/core/invalid_data.h"
#include "games/duel/rules/map.h"

#include <span>

namespace quartet::duel {

/// A map with a name. A set-up that plays on it has its layout, and its id as the source.
struct GalleryMap {
    std::string_view id;
    Phrase name;
    /// The first six rows. The rest is those turned upside down.
    std::array<std::string_view, 6> upperHalf;

    Map map() const;
};

/// The most open first.
std::span<const GalleryMap> galleryMaps();
/// Null for an unknown id.
const GalleryMap* findGalleryMap(std::string_view id);

} // namespace quartet::duel
