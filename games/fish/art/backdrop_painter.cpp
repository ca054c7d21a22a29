#include "games/fish/art/backdrop_painter.h"

namespace quartet::fish {
namespace {

constexpr std::array waterDepths{0.0, 0.15, 0.42, 0.72, 1.0};

} // namespace

BackdropPainter::BackdropPainter(QPainter& painter, const Camera& camera, double width,
                                 const Daylight& day)
    : painter_(painter), visible_(camera.visible().adjusted(-1, -1, 1, 1)), width_(width),
      day_(day), surface_(std::min(0.0, visible_.top())), sun_(width * day.sun, surface_ + 6) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(camera.toPicture(), true);
}

QColor BackdropPainter::waterAt(double y) const {
    const double depth = clamp01((y - surface_) / (worldHeight - surface_));
    std::size_t below = 1;
    while (waterDepths.at(below) < depth) {
        ++below;
    }
    const double above = waterDepths.at(below - 1);
    return mix(day_.water.at(below - 1), day_.water.at(below),
               (depth - above) / (waterDepths.at(below) - above));
}

QColor BackdropPainter::shadowAt(double y, double nearness) const {
    return mix(waterAt(y), QColor(day_.water.back()).darker(135), nearness);
}

CoralColours BackdropPainter::coralAt(double y, double nearness, QRgb hue) const {
    const QColor shadow = shadowAt(y, nearness);
    return {mix(shadow, hue, nearness * 0.14), mix(shadow, hue, nearness * (0.8 - 0.2 * day_.glow)),
            withAlpha(mix(hue, Qt::white, 0.35),
                      (0.12 + 0.8 * day_.glow) * clamp01(0.2 + 1.5 * nearness))};
}

void BackdropPainter::paintOpenWater() {
    QGradientStops stops;
    for (std::size_t stop = 0; stop < waterDepths.size(); ++stop) {
        stops.append({waterDepths.at(stop), day_.water.at(stop)});
    }
    painter_.fillRect(visible_, verticalGradient(surface_, worldHeight, stops));
    fillGlow(painter_, sun_, 430, withAlpha(day_.light, 0.34 - 0.2 * day_.glow));
}

/// The underside of the waves, brightest near the sun.
void BackdropPainter::paintSurface() {
    fillGlow(painter_, sun_, 120, withAlpha(day_.light, 0.85 - 0.3 * day_.glow));
    fillGlow(painter_, sun_, 52, withAlpha(Qt::white, 0.95 - 0.3 * day_.glow));
    for (int row = 0; row < 7; ++row) {
        const double near = 1 - row / 7.0;
        forEachPlace(
            34 + 50 * near, 20 + static_cast<std::uint64_t>(row), [&](double x, Random& random) {
                const QPointF middle(x, surface_ + 62 * (1 - near * near) + random.between(-2, 6));
                const QPointF half(random.between(14, 26) * (0.7 + 1.5 * near),
                                   random.between(-2, 2));
                const double bow = random.between(-5, 7) * near;
                QPainterPath ripple = curve(middle - half, middle + QPointF(0, bow), middle + half);
                ripple.quadTo(middle + QPointF(0, bow + 1.5 + 6 * near), middle - half);
                const double shine = std::exp(-std::pow((x - sun_.x()) / 190, 2));
                painter_.fillPath(ripple,
                                  withAlpha(day_.light, (0.1 + 0.42 * shine) * (0.25 + near) *
                                                            (1 - 0.45 * day_.glow)));
            });
    }
}

void BackdropPainter::paintShafts() {
    forEachPlace(62, 1, [&](double x, Random& random) {
        const double aside = (x - sun_.x()) / 560;
        painter_.translate(x, surface_ - 20);
        painter_.shear(std::clamp(aside + (0.5 - day_.sun) * 0.5, -1.0, 1.0), 0);
        // A glow stretched far downwards has soft sides and fades with depth.
        const double width = random.between(12, 46);
        painter_.scale(width, random.between(380, 640) - surface_);
        const double strength = random.between(0.14, 0.34) * (1 - 0.62 * day_.glow);
        fillGlow(painter_, {}, 1, withAlpha(day_.light, strength / (1 + 3 * aside * aside)));
    });
}

} // namespace quartet::fish
