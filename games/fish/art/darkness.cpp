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

void Darkness::light(const Sight& sight, const Moment& moment, double lag, double glow) {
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

void Darkness::paint(QPainter& painter, const Camera& camera) {
    if (depth_ == 0) {
        return;
    }
    const QRectF& visible = camera.visible();
    const int cell = qCeil(cellSize * camera.scale());
    const double cellsPerUnit = camera.scale() / cell;
    const QSize size(qCeil(visible.width() * cellsPerUnit), qCeil(visible.height() * cellsPerUnit));
    if (veil_.size() != size) {
        veil_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        hole_ = paintHole();
    }
    veil_.fill(qPremultiply(withAlpha(0x02030F, depth_ * (1 - gloaming_)).rgba()));
    {
        QPainter cutter(&veil_);
        cutter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        cutter.scale(cellsPerUnit, cellsPerUnit);
        cutter.translate(-visible.topLeft());
        for (const Lamp& lamp : lamps_) {
            cutter.setOpacity(lamp.strength);
            cutter.drawImage(squareOf(spill * lamp.radius).translated(toQt(lamp.centre)), hole_);
        }
    }
    // Qt blends a picture several times as fast if it need not scale it, so rows are repeated.
    QImage row(size.width() * cell, 1, veil_.format());
    for (int y = 0; y < size.height(); ++y) {
        const auto* cells = reinterpret_cast<const QRgb*>(veil_.constScanLine(y));
        auto* pixel = reinterpret_cast<QRgb*>(row.bits());
        for (int x = 0; x < size.width(); ++x) {
            pixel = std::fill_n(pixel, cell, cells[x]);
        }
        for (int copy = 0; copy < cell; ++copy) {
            painter.drawImage(0, y * cell + copy, row);
        }
    }
}

} // namespace quartet::fish
