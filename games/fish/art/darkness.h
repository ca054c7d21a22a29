#pragma once

#include "games/fish/art/effects.h"

#include <QImage>

namespace quartet::fish {

/// The dark of the Kelp Deep, and the light that fish and waves bring to it.
class Darkness {
public:
    /// To be called first in each frame, which is `lag` seconds behind the sight. The more that the
    /// scenery glows by itself, the less is hidden.
    void light(const Camera& camera, const Sight& sight, const Moment& moment, double lag,
               double glow);

    /// The opacity of a fruit or a creature at that place.
    double visibilityAt(Point place) const;
    /// Covers a band of the scenery, in device pixels.
    void paint(QPainter& painter, const QRect& band);

private:
    /// A round patch of light, which fades across its rim.
    struct Lamp {
        Point centre;
        double radius = 0;
        double strength = 1;
    };

    void cutVeil(const Camera& camera);

    double depth_ = 0;
    /// How much of the scenery shows where there is no lamp.
    double gloaming_ = 0;
    std::vector<Lamp> lamps_;
    /// Much coarser than the picture, which is what makes it cheap.
    QImage veil_;
    /// The pixels along one of its cells.
    int cell_ = 1;
    QImage hole_;
    /// One of its rows, as wide as the picture.
    QImage row_;
};

} // namespace quartet::fish
