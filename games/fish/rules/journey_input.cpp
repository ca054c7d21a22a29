#include "games/fish/rules/journey_input.h"

namespace quartet::fish {
namespace {

// A player has two channels: x or the keys, and y plus these flags times flagUnit.
constexpr int flagUnit = 1000;
constexpr unsigned pointing = 1;
constexpr unsigned dashing = 2;
constexpr unsigned finishing = 4;
constexpr std::array<Point, 9> keyWays{
    {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

std::array<std::int16_t, 2> encode(const Control& control) {
    const unsigned flags = (control.pointer ? pointing : 0) | (control.dashes ? dashing : 0) |
                           (control.finishes ? finishing : 0);
    const auto way = std::ranges::find(keyWays, control.keys) - keyWays.begin();
    const Point place = control.pointer ? insideWorld(*control.pointer, journeyWidth)
                                        : Point{static_cast<double>(way), 0};
    return {static_cast<std::int16_t>(std::lround(place.x)),
            static_cast<std::int16_t>(std::lround(place.y) + static_cast<long>(flags) * flagUnit)};
}

Control decode(int x, int rest) {
    const auto flags = static_cast<unsigned>(rest / flagUnit);
    const Point place{static_cast<double>(x), static_cast<double>(rest % flagUnit)};
    const bool points = (flags & pointing) != 0;
    if (rest < 0 || flags >= 2 * finishing || place != insideWorld(place, journeyWidth) ||
        (!points && (x >= std::ssize(keyWays) || place.y != 0))) {
        throw InvalidData(Phrase("Rules", "the input %1 is no move in this game"),
                          std::to_string(x) + "," + std::to_string(rest));
    }
    return {.pointer = points ? std::optional(place) : std::nullopt,
            .keys = points ? Point{} : keyWays.at(static_cast<std::size_t>(x)),
            .dashes = (flags & dashing) != 0,
            .finishes = (flags & finishing) != 0};
}

} // namespace

Input encodeControls(const Controls& controls) {
    const auto mother = encode(controls[0]);
    const auto father = encode(controls[1]);
    return {{mother[0], mother[1], father[0], father[1]}};
}

Controls decodeControls(const Input& input) {
    const auto& channels = input.channels;
    return {decode(channels[0], channels[1]), decode(channels[2], channels[3])};
}

} // namespace quartet::fish
