#include "games/fish/art/kelp_deep_painter.h"

#include "games/fish/art/grotto_art.h"
#include "games/fish/art/kelp_art.h"
#include "games/fish/art/landmark_art.h"

namespace quartet::fish {
namespace {

constexpr std::array<QRgb, 4> growthHues{0xFF7A6B, 0xC77DFF, 0xFF8FC0, 0x5FE0C8};

QRgb anyLight(Random& random) {
    constexpr std::array<QRgb, 3> lights{0x3DF0D8, 0x58B4FF, 0xD070FF};
    return lights.at(static_cast<std::size_t>(random.below(lights.size())));
}

std::uint64_t seedOf(double nearness, int depth = 0) {
    return static_cast<std::uint64_t>(100 * nearness + depth);
}

} // namespace

QBrush KelpDeepPainter::haze(double nearness) const {
    QGradientStops stops;
    for (const double share : {0.0, 0.15, 0.42, 0.72, 1.0}) {
        const double y = std::lerp(surface_, worldHeight, share);
        stops.append({share, shadowAt(y, nearness * (0.75 + 0.5 * share))});
    }
    return verticalGradient(surface_, worldHeight, stops);
}

void KelpDeepPainter::paintWater() {
    paintOpenWater();
    if (depth() < 2) {
        paintSurface();
    }
    // Light from far down the gorge, against which all else stands.
    {
        const PainterScope scope(painter_);
        painter_.translate(width_ / 2, 330);
        painter_.scale(1.5, 1);
        fillGlow(painter_, {}, 330, withAlpha(day_.light, 0.24 + 0.14 * day_.glow));
    }
    if (isCave()) {
        paintPillars(0.16, 150);
    } else {
        paintForest(0.08, 60, 0.6);
    }
    paintFloor(430, 0.16);
    paintLandmark(painter_, depth(), {width_ / 2, 455}, haze(0.42), day_);
    if (isCave()) {
        paintPillars(0.45, 260);
    } else {
        paintForest(0.24, 90, 1.15);
    }
    paintShafts();
    paintFloor(474, 0.46);
    if (depth() < 3) {
        paintCanopy();
    } else if (depth() > 3) {
        paintRoof(12.0 * depth() + 4, 0.36);
    }
    paintCliff(95 + 7 * depth(), 0.55);
    paintCliff(48 + 3 * depth(), 0.85);
    if (depth() > 3) {
        paintRoof(8.0 * depth() - 8, 0.9);
    }
}

/// It leaves a clearing in the middle, and is shorter the deeper it grows.
void KelpDeepPainter::paintForest(double nearness, double spacing, double size) {
    forEachPlace(spacing, seedOf(nearness, depth()), [&](double x, Random& random) {
        if (!random.chance(2.2 * outwards(x) - 4 * nearness - (depth() > 0 ? 0.45 : -0.2))) {
            return;
        }
        const double height = (520 - surface_) * random.between(0.85, 1.2) * (1.1 - 0.08 * depth());
        paintGiantKelp(painter_, {x, 520}, height, size, haze(nearness), random);
    });
}

/// Where a stalactite has met the stone that grew towards it.
void KelpDeepPainter::paintPillars(double nearness, double spacing) {
    forEachPlace(spacing, seedOf(nearness, depth()), [&](double x, Random& random) {
        if (outwards(x) < nearness) {
            return;
        }
        const double waist = random.between(190, 330);
        const double girth = random.between(5, 13) + 22 * nearness;
        QPolygonF outline;
        for (int y = qFloor(surface_) - 12; y < 540; y += 12) {
            const double half = girth + std::pow(std::abs(y - waist) / 62, 2.6);
            outline.prepend({x - half + random.between(-2.5, 2.5), 1.0 * y});
            outline.append({x + half + random.between(-2.5, 2.5), 1.0 * y});
        }
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(haze(nearness));
        painter_.drawPolygon(outline);
    });
}

void KelpDeepPainter::paintFloor(double level, double nearness) {
    const auto ridge = [&](double x) {
        return level - 60 * std::pow(outwards(x), 2) - 11 * std::sin(x / 63 + level + depth()) -
               5 * std::sin(x / 23);
    };
    forEachPlace(38, seedOf(nearness, depth()), [&](double x, Random& random) {
        const double size = random.between(0.35, 0.6) + 0.6 * nearness;
        painter_.translate(x, ridge(x) + 5);
        painter_.scale(size, size);
        paintGrowth(ridge(x), nearness, random);
    });
    fillBelow(ridge, haze(nearness));
}

/// Fronds that lie along the surface, with the sun behind them.
void KelpDeepPainter::paintCanopy() {
    for (const double nearness : {0.25, 0.55}) {
        forEachPlace(15, seedOf(nearness), [&](double x, Random& random) {
            const double shade = clamp01(std::abs(x - sun_.x()) / 330);
            if (!random.chance(1.3 * shade - 0.25)) {
                return;
            }
            const double length = random.between(60, 125) * (0.5 + 0.6 * shade);
            const QColor leaf = mix(day_.tips[0], shadowAt(200, nearness), 0.4 + nearness * shade);
            painter_.translate(x, surface_ - 6 - 14 * depth());
            painter_.rotate(random.between(20, 75) - 25 * nearness);
            painter_.fillPath(frondPath(length, length / 11, random), withAlpha(leaf, 0.8));
        });
    }
}

void KelpDeepPainter::paintRoof(double reach, double nearness) {
    const QColor stone = shadowAt(200, nearness);
    const auto edge = [&](double x) {
        return surface_ + reach * (1.5 * std::pow(outwards(x), 2) - 0.1) + 6 * std::sin(x / 41);
    };
    forEachPlace(21, seedOf(nearness), [&](double x, Random& random) {
        const double length =
            std::pow(random.between(0.2, 1), 3) * (0.5 + outwards(x)) * (reach + 24);
        const double half = 12 + length / 9;
        QPainterPath spike({x - 2 * half, surface_ - 2});
        spike.lineTo(x - half, edge(x));
        spike.quadTo(x - 3, edge(x) + length / 5, x, edge(x) + length);
        spike.quadTo(x + 3, edge(x) + length / 5, x + half, edge(x));
        spike.lineTo(x + 2 * half, surface_ - 2);
        painter_.fillPath(spike, stone);
        if (isCave() && random.chance(0.5)) {
            painter_.translate(x, edge(x) + length - 2);
            paintGlowThread(painter_, random.between(14, 80),
                            withAlpha(anyLight(random), nearness));
        }
    });
}

/// Ledges of rock on either side, from the top of the picture down.
void KelpDeepPainter::paintCliff(double reach, double nearness) {
    constexpr int ledgeHeight = 44;
    // The walls rise as the gorge deepens.
    const double rim = depth() < 4 ? 300 - 95 * depth() - 110 * nearness : surface_ - ledgeHeight;
    for (const int side : {1, -1}) {
        const double wall = side > 0 ? 0 : width_;
        const double beyond = side > 0 ? -visible_.left() : visible_.right() - width_;
        for (int ledge = qFloor(rim / ledgeHeight); ledge * ledgeHeight < worldHeight; ++ledge) {
            Random random(seedOf(nearness) * 977 + static_cast<std::uint64_t>(ledge * 31 + side));
            const double y = ledge * ledgeHeight + random.between(-8, 8);
            const double overhang = std::min(1.0, std::pow((y - 230) / 370, 2));
            double out =
                reach * (random.between(0.55, 1) + overhang) * clamp01(0.4 + (y - rim) / 220);
            const PainterScope scope(painter_);
            painter_.translate(wall, y);
            painter_.scale(side, 1);
            // A wide window sees one slab behind another.
            while (out > -beyond) {
                paintSlab(out, y, nearness, random);
                out -= random.between(85, 140);
                painter_.translate(0, random.between(-20, 12));
            }
        }
    }
}

/// It juts out as far as `out`, with what grows on it.
void KelpDeepPainter::paintSlab(double out, double y, double nearness, Random& random) {
    const QColor stone = shadowAt(y, nearness);
    paintLedge(painter_, {out - 200, 0, 200, 100}, mix(stone, day_.light, 0.2 - 0.07 * day_.glow),
               stone, random);
    for (int place = 0; place < 2; ++place) {
        const PainterScope scope(painter_);
        const double size = random.between(0.6, 1.1);
        painter_.translate(out - 20 - 46 * place - random.between(0, 14), 3);
        painter_.scale(size, size);
        if (random.chance((out > 0 ? 0.7 : 0.4) / (1 + place))) {
            paintGrowth(y, nearness, random);
        }
    }
}

/// Whatever grows on rock at this depth: the deeper, the more of it shines.
void KelpDeepPainter::paintGrowth(double y, double nearness, Random& random) {
    const QRgb hue = growthHues.at(static_cast<std::size_t>(random.below(growthHues.size())));
    if (random.chance(0.8 * day_.glow)) {
        const QRgb light = anyLight(random);
        CoralColours colours = coralAt(y, std::min(1.0, 1.3 * nearness), light);
        colours.crown = mix(colours.crown, light, 0.5 * nearness * day_.glow);
        if (random.chance(isCave() ? 0.55 : 0.15)) {
            paintCrystals(painter_, colours, random);
        } else {
            paintLanternCaps(painter_, colours, random);
        }
    } else if (random.chance(0.3)) {
        paintUrchin(painter_, coralAt(y, nearness, 0xB565F0), random);
    } else if (random.chance(0.5)) {
        paintSeaFern(painter_, coralAt(y, nearness, hue), random);
    } else {
        paintSeaGrass(painter_, coralAt(y, nearness * 0.8, day_.tips[0]), random);
    }
}

void KelpDeepPainter::paintBed() {
    const QColor deep(day_.water.back());
    const QColor stone = mix(mix(QColor(0x8FA3A8), day_.water[2], 0.55), deep, 0.3);
    const auto crest = [](double x) { return worldHeight - 30 - 6 * std::sin(x / 97 + 1); };
    forEachPlace(46, 5, [&](double x, Random& random) {
        const double size = random.between(0.5, 0.78);
        painter_.translate(x, crest(x) + 5);
        painter_.scale(size, size);
        paintGrowth(560, 1, random);
    });
    fillBelow(crest, mix(stone, day_.light, 0.2));
    fillBelow(
        [&](double x) { return crest(x) + 1.5; },
        verticalGradient(worldHeight - 36, worldHeight, {{0, stone}, {1, mix(stone, deep, 0.8)}}));
    // Cobbles lie in drifts, and grow larger and darker towards the eye.
    for (int row = 0; row < 3; ++row) {
        forEachPlace(17, 6 + static_cast<std::uint64_t>(row), [&](double x, Random& random) {
            const double drift = std::sin(x / 48 + row) + outwards(x);
            const double radius =
                drift > 0.7 ? random.between(6, 13 + 3 * row) : random.between(1, 3);
            const QColor top = mix(stone, anyLight(random), random.between(0.05, 0.25));
            painter_.translate(x, crest(x) + 5 + 11 * row + random.between(0, 6));
            paintBoulder(painter_, radius, mix(top, deep, 0.18 * row), mix(stone, deep, 0.8),
                         random);
        });
    }
}

} // namespace quartet::fish
