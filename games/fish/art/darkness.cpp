#include "games/fish/art/darkness.h"

#include <QtMath>

namespace quartet::fish {
namespace {

/// In world units. Over a dark sea, the steps between cells cannot be seen.
constexpr double cellSize = 3.5;
/// A lamp's light ends this many times as far out as its radius.
constexpr double spill = 1.3;

QImage paintHole() {
    return paintUnitSprite(256,
                           [](QPainter& painter) {
                               QRadialGradient light({}, 0.5);
                               light.setStops({{0.42, Qt::black},
                                               {0.6, withAlpha(Qt::black, 0.82)},
                                               {0.85, withAlpha(Qt::black, 0.2)},
                                               {1, Qt::transparent}});
                               fillCircle(painter, {}, 0.5, light);
                           })
        .toImage();
}

} // namespace

void Darkness::light(const Camera& camera, const Sight& sight, const Moment& moment, double lag,
                     double glow) {
    depth_ = sight.darkness;
    gloaming_ = std::max(0.16, 1.6 * glow - 1);
    lamps_ = {{moment.baby, babyLight}};
    for (const Point parent : moment.parents) {
        lamps_.push_back({parent, parentLight});
    }
    for (const Wave& wave : sight.waves) {
        const Wave shown = earlier(wave, lag);
        lamps_.push_back({shown.centre, shown.radius(), easeOut(shown.glow())});
    }
    if (depth_ > 0) {
        cutVeil(camera);
    }
}

double Darkness::visibilityAt(Point place) const {
    constexpr double rim = 40;
    double light = 0.45 * gloaming_;
    for (const Lamp& lamp : lamps_) {
        const double inside = lamp.radius - length(place - lamp.centre);
        light = std::max(light, lamp.strength * clamp01(0.6 + inside / rim));
    }
    return std::lerp(1, light, depth_);
}

void Darkness::cutVeil(const Camera& camera) {
    const QRectF& visible = camera.visible();
    cell_ = qCeil(cellSize * camera.scale());
    const double cellsPerUnit = camera.scale() / cell_;
    const QSize size(qCeil(visible.width() * cellsPerUnit), qCeil(visible.height() * cellsPerUnit));
    if (veil_.size() != size || row_.width() != size.width() * cell_) {
        veil_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        row_ = QImage(size.width() * cell_, 1, veil_.format());
        hole_ = paintHole();
    }
    veil_.fill(qPremultiply(withAlpha(0x02030F, depth_ * (1 - gloaming_)).rgba()));
    QPainter cutter(&veil_);
    cutter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    cutter.scale(cellsPerUnit, cellsPerUnit);
    cutter.translate(-visible.topLeft());
    for (const Lamp& lamp : lamps_) {
        cutter.setOpacity(lamp.strength);
        cutter.drawImage(squareOf(spill * lamp.radius).translated(toQt(lamp.centre)), hole_);
    }
}

/// Qt blends a picture several times as fast if it need not scale it, so rows are repeated.
void Darkness::paint(QPainter& painter, const QRect& band) {
    for (int y = band.top(); y <= band.bottom() && depth_ > 0; ++y) {
        if (y == band.top() || y % cell_ == 0) {
            const auto* cells = reinterpret_cast<const QRgb*>(veil_.constScanLine(y / cell_));
            auto* pixel = reinterpret_cast<QRgb*>(row_.bits());
            for (int x = 0; x < veil_.width(); ++x) {
                pixel = std::fill_n(pixel, cell_, cells[x]);
            }
        }
        painter.drawImage(0, y, row_);
    }
}

} // namespace quartet::fish
