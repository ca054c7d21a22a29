#include "games/fish/art/looks.h"

#include "common/ui/graphics/painting.h"
#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

/// A parent's colour deepens and the baby pales in steps, since each shade needs its own sprites.
constexpr int loadShades = 8;
constexpr int hungerShades = 20;

/// From 0 for the first shade to 1 for the last, and for any beyond it.
double shareAt(int shade, int shades) {
    return std::min(shade, shades - 1) / (shades - 1.0);
}

} // namespace

Looks parentLooks(const Parent& parent, std::size_t seat) {
    const double fullness = shareAt(parent.load, loadShades);
    const bool hasStars = parent.multiplier > 1;
    const bool isFather = seat > 0;
    const auto series = [fullness](QRgb empty, QRgb full, QRgb shade) {
        const QColor colour = mix(empty, full, fullness);
        return std::pair(colour, mix(colour, shade, 0.55));
    };
    // The blues stay pale, so that she never vanishes against the water.
    const auto mothers =
        hasStars ? series(0xB5F0FF, 0x58C4FF, 0x2457D6) : series(0xFFB844, 0xFF6F35, 0xD0302A);
    const auto [colour, back] = isFather ? series(0xA8EC6E, 0x3FD08A, 0x0A8068) : mothers;
    return {.colour = colour,
            .back = back,
            .size = 0.95,
            .plumpness = 0.96 + 0.018 * std::min(parent.load, Journey::fullLoad),
            .beads = parent.load,
            .hasStars = hasStars,
            .hasBands = isFather,
            .isDazed = parent.dazed > 0};
}

Looks babyLooks(double hunger, double growth) {
    const double pallor = shareAt(static_cast<int>(hunger * hungerShades), hungerShades);
    const double age = std::round(growth * tidesToRaise) / tidesToRaise;
    return {.colour = mix(mix(0xFF8447, 0xFF7A8A, age), 0xD5DCE3, pallor),
            .back = mix(mix(0xD9503A, 0xC22F78, age), 0x93A0B0, pallor),
            .size = std::lerp(0.5, 0.95, growth),
            .plumpness = std::lerp(1.2, 0.94, growth),
            .eyeSize = std::lerp(1.42, 1.05, growth),
            .finSize = std::lerp(0.85, 1.35, growth),
            .droop = 0.7 * pallor * pallor};
}

Looks ghostOf(Looks looks) {
    looks.colour = looks.back = Qt::white;
    looks.isGhost = true;
    return looks;
}

} // namespace quartet::fish
