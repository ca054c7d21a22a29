#pragma once

#include "games/fish/art/canvas.h"
#include "games/fish/art/water_art.h"
#include "games/fish/rules/reef.h"

#include <future>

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

/// Paints the water, the anemones and the sea bed for one camera.
class Scenery {
public:
    Scenery(const Reef& reef, QSize size, const Camera& camera);

    QSize size() const { return size_; }

    /// Paints every pixel, in device pixels.
    void paint(QPainter& painter, const Lighting& lighting, double seconds);
    void paintBulbs(Canvas& canvas, const Lighting& lighting, double seconds) const;

private:
    struct Stalk {
        Anemone anemone;
        /// From 0, in the back row, to 2.
        int row = 0;
        std::size_t kind = 0;
    };
    /// Of a stalk, from the root up.
    using Shades = std::array<QRgb, 3>;

    /// The anemones end here, behind the sand.
    int rootRow() const { return now_.bed.offset().y() + now_.bed.height(); }
    void keepBackdrops(const Lighting& lighting);
    void paintBand(int top, int rows, const Lighting& lighting, double seconds);
    void paintStalk(const Stalk& stalk, const Shades& shades, int top, int rows, double seconds);

    QSize size_;
    Camera camera_;
    double width_;
    /// The back row first.
    std::vector<Stalk> stalks_;
    Backdrop now_;
    Backdrop before_;
    /// The next tide's is painted on a thread of its own, so that no frame has to wait for it.
    std::future<Backdrop> next_;
    /// The picture is put together a few rows at a time, which stay in the processor's cache.
    QImage band_;
};

} // namespace quartet::fish
