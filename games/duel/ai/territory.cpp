#include "games/duel/ai/territory.h"

namespace quartet::duel {
namespace {

/// The cells that a snake can enter from those of one colour in its territory. Old cells count as
/// well as the newest, since it can bide its time until a body moves on.
template <Colour colour>
constexpr Bitboard gains(const Bitboard& territory, const Bitboard& unclaimed) {
    const HalfBoard entered =
        neighbours(territory.half(colour), colour) & unclaimed.half(other(colour));
    return {colour, {}, entered};
}

/// A search spends much of its time here. With the heads' colours known to the compiler, the half
/// of each step that works on the wrong colour drops out.
template <Colour blueStart, Colour redStart>
BySide<Bitboard> flood(const Position& position, int steps) {
    Bitboard blue = bitboardOf(position.head(Side::Blue));
    Bitboard red = bitboardOf(position.head(Side::Red));
    Bitboard unclaimed = position.open();
    // Heads of one colour can reach a cell together. The rules let both in, so both gain it.
    const auto claim = [&](const Bitboard& byBlue, const Bitboard& byRed, int step) {
        blue = blue | byBlue;
        red = red | byRed;
        unclaimed = (unclaimed - byBlue - byRed) | position.vacatedIn(step + 1);
    };
    for (int step = 1; step < steps; step += 2) {
        claim(gains<blueStart>(blue, unclaimed), gains<redStart>(red, unclaimed), step);
        claim(gains<other(blueStart)>(blue, unclaimed), gains<other(redStart)>(red, unclaimed),
              step + 1);
    }
    return {blue, red};
}

} // namespace

BySide<Bitboard> territoriesOf(const Position& position, int steps) {
    using enum Colour;
    const bool redIsOnLight = colourOf(position.head(Side::Red)) == Light;
    if (colourOf(position.head(Side::Blue)) == Light) {
        return redIsOnLight ? flood<Light, Light>(position, steps)
                            : flood<Light, Dark>(position, steps);
    }
    return redIsOnLight ? flood<Dark, Light>(position, steps) : flood<Dark, Dark>(position, steps);
}

} // namespace quartet::duel
