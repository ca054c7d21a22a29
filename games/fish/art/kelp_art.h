#pragma once

#include "common/core/random.h"
#include "games/fish/art/anemone_art.h"

#include <QPainterPath>

namespace quartet::fish {

/// A long leaf with rippled edges, from the origin to the right.
QPainterPath frondPath(double length, double halfWidth, Random& random);

/// A whole plant in one colour, for the distance. `size` is 1 for fronds as large as near ones.
void paintGiantKelp(QPainter& painter, QPointF foot, double height, double size,
                    const QBrush& brush, Random& random);

/// Upright stalks of kelp in one light, which sway as StalkPictures do.
class KelpPictures {
public:
    /// How far the fronds reach from the stalk, and above its tip, in world units.
    static constexpr double reach = 29;
    static constexpr double crown = 88;

    KelpPictures(const Daylight& day, double height, double scale);

    void paint(QPainter& painter, AnemoneLook look, const StalkCrossing& top,
               const StalkCrossing& bottom) const;

private:
    double scale_;
    /// For each row, a few that lie a fraction of a pixel apart.
    std::vector<QImage> pictures_;
};

} // namespace quartet::fish
