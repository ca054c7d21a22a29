#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/darkness.h"
#include "games/fish/art/kelp_art.h"
#include "games/fish/art/water_art.h"
#include "games/fish/rules/reef.h"

#include <future>
#include <variant>

namespace quartet::fish {

/// How the scenery is lit in one frame.
struct Lighting {
    const Daylight* now = nullptr;
    /// A new light sinks from the surface and replaces this one, as `change` runs from 0 to 1.
    const Daylight* before = nullptr;
    double change = 1;
    /// One that will soon be needed.
    const Daylight* next = nullptr;
    /// Darkens everything, from 0 to 1.
    double gloom = 0;
};

/// Paints the water, the anemones or kelp, and the sea bed for one camera.
class Scenery {
public:
    Scenery(const Reef& reef, ReefKind kind, QSize size, const Camera& camera);

    QSize size() const { return size_; }

    /// Paints every pixel, in device pixels.
    void paint(QPainter& painter, const Lighting& lighting, Darkness& darkness, double seconds);
    void paintBulbs(Canvas& canvas, const Lighting& lighting, double seconds) const;

private:
    struct Stalk {
        Anemone anemone;
        AnemoneLook look;
        /// How far down it has been painted in this frame.
        StalkCrossing reached{};
    };

    /// All that is painted beforehand for one light.
    struct Pictures {
        Backdrop backdrop;
        std::variant<StalkPictures, KelpPictures> stalks;
    };

    void keepPictures(const Lighting& lighting);
    void paintBand(QPainter& painter, const QRect& band, double share, double seconds);
    int tipRowOf(const Anemone& anemone) const;
    StalkCrossing crossingOf(const Anemone& anemone, int y, double seconds) const;

    bool isKelp_;
    QSize size_;
    Camera camera_;
    double width_;
    double tallest_;
    /// The back row first.
    std::vector<Stalk> stalks_;
    Pictures now_;
    Pictures before_;
    /// The next tide's are painted on a thread of their own, so that no frame has to wait for them.
    std::future<Pictures> next_;
};

} // namespace quartet::fish
