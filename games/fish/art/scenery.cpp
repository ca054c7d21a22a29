#include "games/fish/art/scenery.h"

#include <QtMath>

namespace quartet::fish {
namespace {

/// The picture is put together in bands of this many world units, which stay in the processor's
/// cache. Within one, the light is even and a stalk is straight.
constexpr double bandHeight = 8;
/// From one light to the next, a bulb goes through this many colours.
constexpr int bulbSteps = 5;
/// The share of the picture's height over which one light blends into the next.
constexpr double changeSoftness = 0.09;

/// How much of the new light has arrived at `depth`, which is a share of the picture's height.
double arrival(const Lighting& lighting, double depth) {
    return clamp01((lighting.change * (1 + changeSoftness) - depth) / changeSoftness);
}

/// The layer's offset is its place in the picture.
void copyWithin(QPainter& painter, const QImage& layer, const QRect& area) {
    if (const QRect part = area & QRect(layer.offset(), layer.size()); !part.isEmpty()) {
        painter.drawImage(part.topLeft(), layer, part.translated(-layer.offset()));
    }
}

} // namespace

Scenery::Scenery(const Reef& reef, ReefKind kind, QSize size, const Camera& camera)
    : isKelp_(kind == ReefKind::Kelp), size_(size), camera_(camera), width_(reef.tuning().width),
      tallest_(reef.tuning().anemoneHeight.high) {
    const ReefTuning& tuning = reef.tuning();
    Random random(5);
    const auto plant = [&](const Anemone& anemone, int row) {
        const double reach = anemone.sway + (isKelp_ ? KelpPictures::reach : stalkWidth);
        // The two kinds grow in loose patches.
        const bool isRarer = std::sin(anemone.rootX / 58) + random.between(-0.7, 0.7) > 0.15;
        if (anemone.rootX + reach > camera.visible().left() &&
            anemone.rootX - reach < camera.visible().right()) {
            stalks_.push_back({anemone, {row, isRarer ? 1 : 0}});
        }
    };
    for (const Anemone& anemone : reef.anemones()) {
        // The shortest stand in front, where they hide no bulb.
        const auto [shortest, tallest] = tuning.anemoneHeight;
        const double shortness = (tallest - anemone.height) / (tallest - shortest);
        plant(anemone,
              std::min(AnemoneLook::rows - 1, qFloor(shortness * (AnemoneLook::rows + 0.6))));
    }
    // Beyond the world grow barren ones, ever shorter, so that the bed has no hard end.
    const double spacing = isKelp_ ? 70 : 26;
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
        return std::pair(stalk.look.row, -stalk.anemone.height);
    });
}

void Scenery::keepPictures(const Lighting& lighting) {
    const auto bake = [size = size_, camera = camera_, width = width_,
                       tallest = tallest_](const Daylight* day) {
        Pictures pictures{paintBackdrop(size, camera, width, *day), {}};
        if (day->depth) {
            pictures.stalks = KelpPictures(*day, tallest, camera.scale());
        } else {
            pictures.stalks = StalkPictures(*day, tallest, camera.scale());
        }
        return pictures;
    };
    if (now_.backdrop.daylight != lighting.now) {
        before_ = std::exchange(now_, next_.valid() ? next_.get() : Pictures{});
        if (now_.backdrop.daylight != lighting.now) {
            now_ = bake(lighting.now);
        }
    }
    if (lighting.change >= 1) {
        before_ = {};
    } else if (before_.backdrop.daylight != lighting.before) {
        before_ = bake(lighting.before);
    }
    if (lighting.next != nullptr && !next_.valid()) {
        next_ = std::async(std::launch::async, bake, lighting.next);
    }
}

void Scenery::paint(QPainter& painter, const Lighting& lighting, Darkness& darkness,
                    double seconds) {
    keepPictures(lighting);
    for (Stalk& stalk : stalks_) {
        const int fronds = isKelp_ ? qFloor(KelpPictures::crown * camera_.scale()) : 0;
        stalk.reached =
            crossingOf(stalk.anemone, std::max(0, tipRowOf(stalk.anemone) - fronds), seconds);
    }
    const int rows = qCeil(bandHeight * camera_.scale());
    for (int top = 0; top < size_.height(); top += rows) {
        const QRect band(0, top, size_.width(), std::min(rows, size_.height() - top));
        paintBand(painter, band, arrival(lighting, static_cast<double>(top) / size_.height()),
                  seconds);
        darkness.paint(painter, band);
        if (lighting.gloom > 0) {
            painter.fillRect(band, withAlpha(QColor(0x070A1E), lighting.gloom));
        }
    }
}

/// `share` is how much of the new light has arrived there.
void Scenery::paintBand(QPainter& painter, const QRect& band, double share, double seconds) {
    const auto inBothLights = [&](const auto& paint) {
        paint(share < 1 ? before_ : now_);
        if (share > 0 && share < 1) {
            painter.setOpacity(share);
            paint(now_);
            painter.setOpacity(1);
        }
    };
    inBothLights([&](const Pictures& lit) { copyWithin(painter, lit.backdrop.water, band); });
    // The anemones end behind the sand.
    const QImage& bed = now_.backdrop.bed;
    const int end = std::min(band.top() + band.height(), bed.offset().y() + bed.height());
    for (Stalk& stalk : stalks_) {
        if (stalk.reached.y < end) {
            const StalkCrossing top =
                std::exchange(stalk.reached, crossingOf(stalk.anemone, end, seconds));
            inBothLights([&](const Pictures& lit) {
                std::visit(
                    [&](const auto& stalks) {
                        stalks.paint(painter, stalk.look, top, stalk.reached);
                    },
                    lit.stalks);
            });
        }
    }
    inBothLights([&](const Pictures& lit) { copyWithin(painter, lit.backdrop.bed, band); });
}

int Scenery::tipRowOf(const Anemone& anemone) const {
    return qFloor(camera_.toPicture({0, worldHeight - anemone.height}).y());
}

StalkCrossing Scenery::crossingOf(const Anemone& anemone, int y, double seconds) const {
    const double depth = camera_.toWorld({0, static_cast<double>(y)}).y;
    const double up = clamp01((worldHeight - depth) / anemone.height);
    if (isKelp_) {
        // Buds and crabs hold on to it, so it is just where the rules have it.
        return {camera_.toPicture(anemone.at(up, seconds)).x(), y, up, y - tipRowOf(anemone)};
    }
    // Lower parts run ahead of the tip, so each sway travels up the stalk.
    const double sway = anemone.sway * std::sin(seconds + anemone.phase + 2.3 * (1 - up));
    return {camera_.toPicture({anemone.rootX + sway * up * (0.5 + 0.5 * up), 0}).x(), y, up};
}

void Scenery::paintBulbs(Canvas& canvas, const Lighting& lighting, double seconds) const {
    if (isKelp_) {
        return;
    }
    for (const Stalk& stalk : stalks_) {
        const Point tip = stalk.anemone.tip(seconds);
        // In a close-up the tip may lie below the picture, where no light would ever arrive.
        const double share =
            arrival(lighting, clamp01(camera_.toPicture(tip).y() / size_.height()));
        const int step = qRound(share * bulbSteps);
        const Daylight& old = step < bulbSteps ? *lighting.before : *lighting.now;
        const auto paint = [&](QPainter& painter) {
            painter.setOpacity(1 - std::pow(1.0 * step / bulbSteps, 2));
            paintBulb(painter, old, stalk.look);
            painter.setOpacity(1.0 * step / bulbSteps);
            paintBulb(painter, *lighting.now, stalk.look);
        };
        const int variant = step * AnemoneLook::count + stalk.look.index();
        canvas.stamp({SpriteKey::Kind::Bulb, variant, lighting.now->light},
                     squareOf(std::max(haloOf(old, stalk.look), haloOf(*lighting.now, stalk.look))),
                     tip, 1 - lighting.gloom, paint);
    }
}

} // namespace quartet::fish
