#pragma once

#include "games/fish/art/backdrop_painter.h"

namespace quartet::fish {

/// The second reef: a gorge full of giant kelp, which closes into a grotto as it sinks.
class KelpDeepPainter final : public BackdropPainter {
public:
    using BackdropPainter::BackdropPainter;

    void paintWater() override;
    void paintBed() override;

private:
    int depth() const { return day_.depth.value_or(0); }
    bool isCave() const { return depth() >= tidesToRaise - 2; }
    /// A shadow that is fainter towards the light.
    QBrush haze(double nearness) const;

    void paintForest(double nearness, double spacing, double size);
    void paintPillars(double nearness, double spacing);
    void paintFloor(double level, double nearness);
    void paintCanopy();
    void paintRoof(double reach, double nearness);
    void paintCliff(double reach, double nearness);
    void paintSlab(double out, double y, double nearness, Random& random);
    void paintGrowth(double y, double nearness, Random& random);
};

} // namespace quartet::fish
