#pragma once

#include "games/fish/art/camera.h"
#include "games/fish/art/daylight.h"

#include <QImage>

namespace quartet::fish {

/// All that never moves, at one time of day.
struct Backdrop {
    const Daylight* daylight = nullptr;
    /// Behind the anemones: water, light and distant reefs.
    QImage water;
    /// What hides their roots, as a strip for the picture's lower edge.
    QImage bed;
};

/// For a world that is `width` wide. It may be called on any thread.
Backdrop paintBackdrop(QSize size, const Camera& camera, double width, const Daylight& day);

} // namespace quartet::fish
