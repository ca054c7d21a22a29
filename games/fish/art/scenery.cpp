#include "games/fish/art/scenery.h"

#include <QtMath>

#include <cstring>

namespace quartet::fish {
namespace {

constexpr double rootWidth = 20;
constexpr double neckWidth = 7;
constexpr double bandHeight = 8;
constexpr int stalkRows = 3;
/// From one light to the next, a bulb goes through this many colours.
constexpr int bulbSteps = 5;
/// The share of the picture's height over which one light blends into the next.
constexpr double changeSoftness = 0.09;

/// `share` runs from 0 to 256. Red and blue are blended in one multiplication.
constexpr QRgb blend(QRgb from, QRgb to, unsigned share) {
    const unsigned rest = 256 - share;
    const QRgb outer = ((from & 0xFF00FFU) * rest + (to & 0xFF00FFU) * share) & 0xFF00FF00U;
    const QRgb green = ((from & 0xFF00U) * rest + (to & 0xFF00U) * share) & 0xFF0000U;
    return 0xFF000000U | ((outer | green) >> 8U);
}

constexpr QRgb blendBy(QRgb from, QRgb to, double share) {
    return blend(from, to, static_cast<unsigned>(256 * clamp01(share)));
}

/// The ends are in 256ths of a pixel. QPainter takes four times as long over a reef of stalks.
inline void fillSpan(QRgb* row, int width, int left, int right, QRgb colour) {
    const auto from = static_cast<unsigned>(std::clamp(left, 0, 256 * width - 1));
    const auto to = static_cast<unsigned>(std::clamp(right, 0, 256 * width - 1));
    QRgb* first = row + from / 256;
    QRgb* last = row + to / 256;
    if (first == last) {
        *first = blend(*first, colour, to - from);
        return;
    }
    *first = blend(*first, colour, 256 - from % 256);
    ++first;
    // Four at a time, with the last four overlapping, which is the quickest for so short a run.
    const std::array four{colour, colour, colour, colour};
    if (last - first >= 4) {
        for (; last - first > 4; first += 4) {
            std::memcpy(first, four.data(), sizeof four);
        }
        std::memcpy(last - 4, four.data(), sizeof four);
    } else if (first < last) {
        first[0] = first[(last - first) / 2] = last[-1] = colour;
    }
    *last = blend(*last, colour, to % 256);
}

/// How much of the new light has arrived at `depth`, which is a share of the picture's height.
double arrival(const Lighting& lighting, double depth) {
    return clamp01((lighting.change * (1 + changeSoftness) - depth) / changeSoftness);
}

std::array<QRgb, 3> shadesOf(const Daylight& day, int row, std::size_t kind) {
    const double nearness = 0.34 + 0.26 * row;
    const QRgb tip = day.tips.at(kind);
    const QRgb flesh = blendBy(tip, 0x4A1FA8, 0.55);
    return {blendBy(day.water[4], flesh, 0.1 * nearness),
            blendBy(day.water[3], flesh, nearness * (0.8 - 0.35 * day.glow)),
            blendBy(day.water[3], blendBy(tip, flesh, 0.25), nearness)};
}

double haloOf(const Daylight& day, int row) {
    return (8 + 1.8 * row) * (1 + 0.36 * day.glow);
}

void paintBulb(QPainter& painter, const Daylight& day, int row, std::size_t kind) {
    const QColor neck(shadesOf(day, row, kind).back());
    const QColor tip = mix(neck, day.tips.at(kind), 0.4 + 0.3 * row);
    const double shine = (0.2 + 0.1 * row) * (1 + 1.1 * day.glow);
    fillGlow(painter, {}, 1.12 * haloOf(day, row), withAlpha(tip, shine));
    QRadialGradient light({-0.8, -2}, 7);
    light.setStops({{0, mix(tip, Qt::white, shine)}, {0.55, tip}, {1, neck}});
    fillEllipse(painter, {}, 5.2, 5.8, light);
}

} // namespace

Scenery::Scenery(const Reef& reef, QSize size, const Camera& camera)
    : size_(size), camera_(camera), width_(reef.tuning().width),
      band_(size.width(), qCeil(bandHeight * camera.scale()), QImage::Format_RGB32) {
    const ReefTuning& tuning = reef.tuning();
    Random random(5);
    const auto plant = [&](const Anemone& anemone, int row) {
        const double reach = anemone.sway + rootWidth;
        // The two kinds grow in loose patches.
        const bool isRarer = std::sin(anemone.rootX / 58) + random.between(-0.7, 0.7) > 0.15;
        if (anemone.rootX + reach > camera.visible().left() &&
            anemone.rootX - reach < camera.visible().right()) {
            stalks_.push_back({anemone, row, isRarer ? 1U : 0U});
        }
    };
    for (const Anemone& anemone : reef.anemones()) {
        // The shortest stand in front, where they hide no bulb.
        const auto [shortest, tallest] = tuning.anemoneHeight;
        const double shortness = (tallest - anemone.height) / (tallest - shortest);
        plant(anemone, std::min(stalkRows - 1, qFloor(shortness * (stalkRows + 0.6))));
    }
    // Beyond the world grow barren ones, ever shorter, so that the bed has no hard end.
    constexpr double spacing = 26;
    for (int index = 0; index * spacing < tuning.anemoneSway.high - camera.visible().left();
         ++index) {
        const double beyond = (index + 0.5) * spacing;
        for (const double x : {-beyond, width_ + beyond}) {
            Anemone anemone = Anemone::growAt(x, tuning, random);
            const double share = std::max(0.42, 0.88 - beyond / 330);
            anemone.height *= share;
            anemone.sway *= share;
            plant(anemone, index % 2);
        }
    }
    std::ranges::sort(stalks_, {}, [](const Stalk& stalk) {
        return std::pair(stalk.row, -stalk.anemone.height);
    });
}

void Scenery::keepBackdrops(const Lighting& lighting) {
    const auto bake = [size = size_, camera = camera_, width = width_](const Daylight* day) {
        return paintBackdrop(size, camera, width, *day);
    };
    if (now_.daylight != lighting.now) {
        before_ = std::exchange(now_, next_.valid() ? next_.get() : Backdrop{});
        if (now_.daylight != lighting.now) {
            now_ = bake(lighting.now);
        }
    }
    if (lighting.change >= 1) {
        before_ = {};
    } else if (before_.daylight != lighting.before) {
        before_ = bake(lighting.before);
    }
    if (lighting.next != nullptr && !next_.valid()) {
        next_ = std::async(std::launch::async, bake, lighting.next);
    }
}

void Scenery::paint(QPainter& painter, const Lighting& lighting, double seconds) {
    keepBackdrops(lighting);
    const double tallest = std::ranges::max(stalks_, {}, [](const Stalk& stalk) {
                               return stalk.anemone.height;
                           }).anemone.height;
    const double openWater = camera_.toPicture({0, worldHeight - tallest}).y();
    for (int top = 0; top < size_.height(); top += band_.height()) {
        const int rows = std::min(band_.height(), size_.height() - top);
        const double share = arrival(lighting, static_cast<double>(top) / size_.height());
        const bool isBare = top + rows < openWater || top >= rootRow();
        if (isBare && lighting.gloom == 0 && (share == 0 || share == 1)) {
            painter.drawImage(0, top, (share == 0 ? before_ : now_).water, 0, top, -1, rows);
        } else {
            paintBand(top, rows, lighting, seconds);
            painter.drawImage(0, top, band_, 0, 0, -1, rows);
        }
    }
}

void Scenery::paintBand(int top, int rows, const Lighting& lighting, double seconds) {
    const double share = arrival(lighting, static_cast<double>(top) / size_.height());
    const auto copy = [&](QImage Backdrop::* layer) {
        const QPoint corner = (now_.*layer).offset() - QPoint(0, top);
        if (corner.y() >= rows) {
            return;
        }
        QPainter painter(&band_);
        if (share < 1) {
            painter.drawImage(corner, before_.*layer);
        }
        if (share > 0) {
            painter.setOpacity(share);
            painter.drawImage(corner, now_.*layer);
        }
    };
    copy(&Backdrop::water);
    const int rowsAboveSand = std::min(rows, rootRow() - top);
    for (const Stalk& stalk : stalks_) {
        if (rowsAboveSand <= 0 ||
            camera_.toPicture({0, worldHeight - stalk.anemone.height}).y() >= top + rowsAboveSand) {
            continue;
        }
        Shades shades = shadesOf(*lighting.now, stalk.row, stalk.kind);
        if (share < 1) {
            std::ranges::transform(
                shadesOf(*lighting.before, stalk.row, stalk.kind), shades, shades.begin(),
                [share](QRgb old, QRgb now) { return blendBy(old, now, share); });
        }
        paintStalk(stalk, shades, top, rowsAboveSand, seconds);
    }
    copy(&Backdrop::bed);
    if (lighting.gloom > 0) {
        QPainter(&band_).fillRect(band_.rect(), withAlpha(QColor(0x070A1E), lighting.gloom));
    }
}

/// Within one band a stalk is straight.
void Scenery::paintStalk(const Stalk& stalk, const Shades& shades, int top, int rows,
                         double seconds) {
    struct Section {
        int middle;
        int half;
        QRgb colour;
    };
    const Anemone& anemone = stalk.anemone;
    const auto sectionAt = [&](int y) {
        const double depth = camera_.toWorld({0, static_cast<double>(y)}).y;
        const double up = clamp01((worldHeight - depth) / anemone.height);
        // Lower parts run ahead of the tip, so each sway travels up the stalk.
        const double sway = anemone.sway * std::sin(seconds + anemone.phase + 2.3 * (1 - up));
        const double x = camera_.toPicture({anemone.rootX + sway * up * (0.5 + 0.5 * up), 0}).x();
        const double width = std::lerp(rootWidth, neckWidth, up * (1.3 - 0.3 * up));
        return Section{qRound(256 * x), qRound(128 * width * camera_.scale()),
                       up < 0.6 ? blendBy(shades[0], shades[1], up / 0.6)
                                : blendBy(shades[1], shades[2], (up - 0.6) / 0.4)};
    };
    const int first =
        std::max(top, qFloor(camera_.toPicture({0, worldHeight - anemone.height}).y()));
    const int count = top + rows - first;
    const Section upper = sectionAt(first);
    const Section lower = sectionAt(top + rows);
    const int width = band_.width();
    const int stride = 256 * 256 / count;
    const QRgb sheen = shades[2] | 0x303030U;
    const bool hasSheen = stalk.row == stalkRows - 1;
    auto* row = reinterpret_cast<QRgb*>(band_.scanLine(first - top));
    for (int line = 0; line < count; ++line, row += width) {
        const int share = line * stride / 256;
        const int middle = upper.middle + (lower.middle - upper.middle) * share / 256;
        const int half = upper.half + (lower.half - upper.half) * share / 256;
        const QRgb colour = blend(upper.colour, lower.colour, static_cast<unsigned>(share));
        fillSpan(row, width, middle - half, middle + half, colour);
        if (hasSheen) {
            fillSpan(row, width, middle - half * 2 / 3, middle - half / 8,
                     blend(colour, sheen, 44));
        }
    }
}

void Scenery::paintBulbs(Canvas& canvas, const Lighting& lighting, double seconds) const {
    for (const Stalk& stalk : stalks_) {
        const Point tip = stalk.anemone.tip(seconds);
        const double share = arrival(lighting, camera_.toPicture(tip).y() / size_.height());
        const int step = qRound(share * bulbSteps);
        const Daylight& old = step < bulbSteps ? *lighting.before : *lighting.now;
        const auto paint = [&](QPainter& painter) {
            painter.setOpacity(1 - std::pow(1.0 * step / bulbSteps, 2));
            paintBulb(painter, old, stalk.row, stalk.kind);
            painter.setOpacity(1.0 * step / bulbSteps);
            paintBulb(painter, *lighting.now, stalk.row, stalk.kind);
        };
        const int variant = (2 * step + static_cast<int>(stalk.kind)) * stalkRows + stalk.row;
        canvas.stamp({SpriteKey::Kind::Bulb, variant, lighting.now->light},
                     squareOf(std::max(haloOf(old, stalk.row), haloOf(*lighting.now, stalk.row))),
                     tip, 1 - lighting.gloom, paint);
    }
}

} // namespace quartet::fish
