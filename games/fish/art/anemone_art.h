#pragma once

#include "games/fish/art/daylight.h"

#include <QImage>

#include <vector>

class QPainter;

namespace quartet::fish {

/// All that an anemone's colours depend on, but for the light.
struct AnemoneLook {
    static constexpr int rows = 3;
    static constexpr int kinds = 2;
    static constexpr int count = rows * kinds;

    /// From 0, in the back row.
    int row = 0;
    int kind = 0;

    int index() const { return kind * rows + row; }
};

/// Of a stalk at its root, in world units.
inline constexpr double stalkWidth = 20;

/// How far a bulb's light reaches, in world units.
double haloOf(const Daylight& day, AnemoneLook look);

/// In world units, around the origin.
void paintBulb(QPainter& painter, const Daylight& day, AnemoneLook look);

/// Where a stalk crosses the top of a row of pixels.
struct StalkCrossing {
    double x = 0;
    int y = 0;
    /// From 0 at the root to 1 at the tip.
    double up = 0;
    /// In rows.
    int belowTip = 0;
};

/// Upright stalks in one light. A swaying one is copied from them in level slices, each a little
/// aside of the last, which is several times as fast as filling its outline or shearing a picture.
class StalkPictures {
public:
    StalkPictures() = default;
    /// For stalks up to `height` world units, at `scale` pixels to one. Any thread may make them.
    StalkPictures(const Daylight& day, double height, double scale);

    /// Paints a piece that is short enough to be straight, in device pixels.
    void paint(QPainter& painter, AnemoneLook look, const StalkCrossing& top,
               const StalkCrossing& bottom) const;

private:
    double scale_ = 1;
    /// For each look, a few that lie a fraction of a pixel apart.
    std::vector<QImage> pictures_;
};

} // namespace quartet::fish
