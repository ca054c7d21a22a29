#include "games/duel/ai/walks.h"

#include <algorithm>

namespace quartet::duel {
namespace {

/// Extends one snake's walks a step at a time.
class Walker {
public:
    Walker(Walks& walks, Square head) : walks_(walks) {
        walks.colour = colourOf(head);
        walks.ends[0] = halfBoardOf(head);
        walks.entered[0] = {};
        front_.fill(halfBoardOf(head));
    }

    template <Colour from>
    void advance(std::size_t step, const Bitboard& open, const Walks& rival, bool sharesColour) {
        // The rival was on the new colour one step ago or, if it is on this one now, two.
        const std::size_t lag = sharesColour ? 2 : 1;
        const HalfBoard allowed = open.half(other(from)) - enteredBefore(rival, step, lag);
        // Each of stepsFrom()'s four steps is undone by the same one from the other colour.
        const auto [a, b, c, d] = front_;
        front_ = {
            stepsFrom(b | (c | d), from)[0] & allowed, stepsFrom(a | (c | d), from)[1] & allowed,
            stepsFrom(d | (a | b), from)[2] & allowed, stepsFrom(c | (a | b), from)[3] & allowed};
        const HalfBoard ends = (front_[0] | front_[1]) | (front_[2] | front_[3]);
        walks_.ends[step] = ends;
        walks_.entered[step] = enteredBefore(walks_, step, 2) | ends;
    }

private:
    static HalfBoard enteredBefore(const Walks& walks, std::size_t step, std::size_t lag) {
        return walks.entered[std::max(step, lag) - lag];
    }

    Walks& walks_;
    /// The ends of the walks, by the direction of their last step.
    std::array<HalfBoard, 4> front_;
};

/// A search spends much of its time here, so the heads' colours are made known to the compiler.
template <Colour blueStart, Colour redStart>
void race(const Position& position, Walks& blue, Walks& red) {
    constexpr bool sharesColour = blueStart == redStart;
    Walker blues(blue, position.head(Side::Blue));
    Walker reds(red, position.head(Side::Red));
    Bitboard open = position.open();
    for (std::size_t step = 1; step < Walks::steps; step += 2) {
        const auto turn = static_cast<int>(step);
        blues.advance<blueStart>(step, open, red, sharesColour);
        reds.advance<redStart>(step, open, blue, sharesColour);
        open = open | position.vacatedIn(turn + 1);
        blues.advance<other(blueStart)>(step + 1, open, red, sharesColour);
        reds.advance<other(redStart)>(step + 1, open, blue, sharesColour);
        open = open | position.vacatedIn(turn + 2);
    }
}

} // namespace

int Walks::life() const {
    return static_cast<int>(steps) -
           static_cast<int>(std::ranges::count_if(ends, &HalfBoard::isEmpty));
}

void raceWalks(const Position& position, Walks& blue, Walks& red) {
    using enum Colour;
    constexpr std::array races{std::array{race<Light, Light>, race<Light, Dark>},
                               std::array{race<Dark, Light>, race<Dark, Dark>}};
    const auto colour = [&](Side side) {
        return static_cast<std::size_t>(colourOf(position.head(side)));
    };
    races[colour(Side::Blue)][colour(Side::Red)](position, blue, red);
}

} // namespace quartet::duel
