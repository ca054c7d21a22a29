#include "games/fish/art/water_art.h"

#include "games/fish/art/kelp_deep_painter.h"

#include <QtMath>

namespace quartet::fish {
namespace {

/// From the top of the sea bed's plants to the lowest dip in its sand.
constexpr Range bedEdge{worldHeight - 76, worldHeight - 17};
constexpr std::array<QRgb, 5> coralHues{0xFF6F9C, 0xB07CFF, 0x3FE0C0, 0xFF8F7A, 0x6F9BFF};

class CoralReefPainter final : public BackdropPainter {
public:
    using BackdropPainter::BackdropPainter;

    void paintWater() override;
    void paintBed() override;

private:
    void paintFarReef();
    void paintNearReef();
};

QRgb anyHue(Random& random) {
    return coralHues.at(static_cast<std::size_t>(random.below(coralHues.size())));
}

void CoralReefPainter::paintWater() {
    paintOpenWater();
    // At night, clouds of plankton hang in the open water.
    forEachPlace(210, 8, [&](double x, Random& random) {
        painter_.translate(x, random.between(150, 300));
        painter_.rotate(-14);
        painter_.scale(2.2, 1);
        fillGlow(painter_, {}, 120,
                 withAlpha(mix(day_.tips.at(random.chance(0.5) ? 0 : 1), 0x3050FF, 0.45),
                           0.2 * day_.glow * day_.glow));
    });
    paintFarReef();
    paintShafts();
    paintSurface();
    paintNearReef();
    // At night the anemones light the water above them.
    forEachPlace(150, 9, [&](double x, Random& random) {
        const QRgb tip = day_.tips.at(random.chance(0.5) ? 0 : 1);
        fillGlow(painter_, {x, 440}, 190, withAlpha(tip, 0.03 + 0.13 * day_.glow));
    });
}

void CoralReefPainter::paintFarReef() {
    const auto ridge = [this](double x) {
        return 372 - 95 * std::pow(outwards(x), 2) - 20 * std::sin(x / 71) - 8 * std::sin(x / 27);
    };
    const auto haze = [this](double nearness) {
        return verticalGradient(120, 480,
                                {{0, shadowAt(120, nearness * 0.5)},
                                 {0.37, shadowAt(252, nearness)},
                                 {0.87, shadowAt(432, nearness)}});
    };
    fillBelow([&](double x) { return ridge(x * 0.8 + 130) - 38 - 16 * std::sin(x / 44); },
              haze(0.11));
    forEachPlace(46, 2, [&](double x, Random& random) {
        if (random.chance(outwards(x) - 0.35)) {
            const double foot = ridge(x) + 10;
            QBrush brush = haze(0.22);
            brush.setTransform(QTransform::fromTranslate(0, -foot));
            painter_.translate(x, foot);
            paintKelp(painter_, random.between(60, 170) * outwards(x), brush, random);
        }
    });
    forEachPlace(42, 3, [&](double x, Random& random) {
        const QColor colour = shadowAt(ridge(x), 0.26);
        const double size = random.between(0.45, 0.85);
        painter_.translate(x, ridge(x) + 5);
        painter_.scale(size, size);
        paintCoral(painter_, {colour, colour, withAlpha(anyHue(random), 0.45 * day_.glow)}, random);
    });
    fillBelow(ridge, haze(0.26));
}

/// Terraces of boulders on either side, overgrown with coral.
void CoralReefPainter::paintNearReef() {
    for (int terrace = 0; terrace < 3; ++terrace) {
        const double nearness = 0.5 + 0.1 * terrace;
        const auto ridge = [&](double x) {
            return 478 + 50 * terrace - 205 * std::pow(outwards(x), 3.2) - 9 * std::sin(x / 37);
        };
        const auto seed = 40 + 2 * static_cast<std::uint64_t>(terrace);
        forEachPlace(40, seed, [&](double x, Random& random) {
            const double size = random.between(0.7, 1.25);
            painter_.translate(x, ridge(x) - 4);
            painter_.scale(size, size);
            painter_.rotate(random.between(-8, 8) + (x < width_ / 2 ? 9 : -9));
            paintCoral(painter_, coralAt(ridge(x), nearness * outwards(x), anyHue(random)), random);
        });
        fillBelow([&](double x) { return ridge(x) + 10; }, shadowAt(430, nearness + 0.1));
        forEachPlace(24, seed + 1, [&](double x, Random& random) {
            painter_.translate(x, ridge(x) + 14);
            const QColor lit =
                mix(shadowAt(ridge(x), nearness), day_.light, 0.13 - 0.08 * day_.glow);
            paintBoulder(painter_, random.between(20, 34), lit, shadowAt(430, nearness + 0.1),
                         random);
        });
    }
}

void CoralReefPainter::paintBed() {
    const auto crest = [](double x) {
        return worldHeight - 29 - 7 * std::sin(x / 83) - 3 * std::sin(x / 31 + 2);
    };
    const QColor deep(day_.water.back());
    const QColor sand =
        mix(mix(QColor(0xD9B9A8), day_.water[2], 0.5), deep, 0.25 + 0.4 * day_.glow);
    forEachPlace(58, 5, [&](double x, Random& random) {
        const double size = random.between(0.5, 0.78);
        painter_.translate(x, crest(x) + 4);
        painter_.scale(size, size);
        if (random.chance(0.45)) {
            paintSeaGrass(painter_, coralAt(560, 0.75, 0x3FD6A8), random);
        } else {
            paintCoral(painter_, coralAt(560, 0.95, anyHue(random)), random);
        }
    });
    fillBelow(crest, mix(sand, day_.light, 0.22));
    fillBelow(
        [&](double x) { return crest(x) + 1.5; },
        verticalGradient(worldHeight - 38, worldHeight, {{0, sand}, {1, mix(sand, deep, 0.7)}}));
    forEachPlace(27, 6, [&](double x, Random& random) {
        painter_.translate(x, crest(x) + random.between(6, 22));
        if (random.chance(0.1)) {
            const QColor skin = mix(sand, QColor(0xFF7FA0), 0.6);
            painter_.scale(1, 0.6);
            painter_.rotate(x);
            painter_.setPen(roundPen(skin, 2.6));
            painter_.setBrush(skin);
            painter_.drawPath(starPath(5, 8, 2.8));
        } else {
            const double radius = random.chance(0.14) ? 10 : random.between(1, 4);
            fillEllipse(painter_, {0, radius * 0.55}, radius * 1.4, radius * 0.4,
                        withAlpha(deep, 0.5));
            paintBoulder(painter_, radius, mix(sand, day_.light, 0.2), mix(sand, deep, 0.5),
                         random);
        }
    });
}

void paintVignette(QPainter& painter, QSize size) {
    const PainterScope scope(painter);
    painter.scale(size.width(), size.height());
    QRadialGradient shade({0.5, 0.3}, 0.9);
    shade.setStops({{0.45, QColor(4, 6, 26, 0)}, {1, QColor(4, 6, 26, 120)}});
    painter.fillRect(QRectF(0, 0, 1, 1), shade);
}

/// Breaks up the bands that a slow gradient has at eight bits a channel.
void paintNoise(QPainter& painter, QSize size) {
    constexpr int side = 96;
    QImage noise(side, side, QImage::Format_ARGB32_Premultiplied);
    Random random(7);
    GridSize{side, side}.forEachCell([&](Cell pixel) {
        const int level = random.below(4);
        noise.setPixel(pixel.x, pixel.y, qRgba(level, level, level, 4));
    });
    painter.fillRect(QRect({}, size), noise);
}

void paintFinish(QImage& water) {
    QPainter painter(&water);
    paintVignette(painter, water.size());
    paintNoise(painter, water.size());
}

} // namespace

Backdrop paintBackdrop(QSize size, const Camera& camera, double width, const Daylight& day) {
    QImage water(size, QImage::Format_RGB32);
    const int bedTop = qFloor(camera.toPicture({0, bedEdge.low}).y());
    QImage bed(size.width(), qCeil((bedEdge.high - bedEdge.low) * camera.scale()),
               QImage::Format_ARGB32_Premultiplied);
    bed.setOffset({0, bedTop});
    bed.fill(Qt::transparent);
    const auto paintLayer = [&](QImage& image, void (BackdropPainter::*paint)()) {
        QPainter painter(&image);
        painter.translate(-image.offset());
        if (day.depth) {
            (KelpDeepPainter(painter, camera, width, day).*paint)();
        } else {
            (CoralReefPainter(painter, camera, width, day).*paint)();
        }
    };
    paintLayer(water, &BackdropPainter::paintWater);
    paintFinish(water);
    paintLayer(water, &BackdropPainter::paintBed);
    paintLayer(bed, &BackdropPainter::paintBed);
    return {&day, water, bed};
}

} // namespace quartet::fish
