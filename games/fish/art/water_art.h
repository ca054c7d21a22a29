#pragma once

#include "games/fish/art/camera.h"
#include "games/fish/art/daylight.h"

#include <QImage>

namespace quartet::fish {

/// All that never moves, at one time of day.
struct Backdrop {
    const Daylight* daylight = nullptr;
    /// The whole picture: water, light, reefs and sand.
    QImage water;
    /// A strip of the sea bed once more, which hides the anemones' roots. Its offset() is its
    /// place.
    QImage bed;
};

/// For a world that is `width` wide. It may be called on any thread.
Backdrop paintBackdrop(QSize size, const Camera& camera, double width, const Daylight& day);

} // namespace quartet::fish
