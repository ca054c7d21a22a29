#pragma once

#include "games/fish/art/effects.h"

#include <QImage>

namespace quartet::fish {

/// The dark of the Kelp Deep, and the light that fish and waves bring to it.
class Darkness {
public:
    /// To be called first in each frame, which is `lag` seconds behind the sight. The more that the
    /// scenery glows by itself, the less is hidden.
    void light(const Sight& sight, const Moment& moment, double lag, double glow);

    /// The opacity of a fruit or a creature at that place.
    double visibilityAt(Point place) const;
    /// Covers the scenery, in device pixels.
    void paint(QPainter& painter, const Camera& camera);

private:
    /// A round patch of light, which fades across its rim.
    struct Lamp {
        Point centre;
        double radius = 0;
        double strength = 1;
    };

    double depth_ = 0;
    /// How much of the scenery shows where there is no lamp.
    double gloaming_ = 0;
    std::vector<Lamp> lamps_;
    /// Much coarser than the picture, which is what makes it cheap.
    QImage veil_;
    QImage hole_;
};

} // namespace quartet::fish
