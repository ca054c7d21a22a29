#pragma once

#include "games/duel/ai/position.h"

namespace quartet::duel {

/// Where one snake may be on each of the coming steps. A walk cannot stand still or turn back, so
/// it dies in a dead end, and can wait for a body to move on only where there is room to circle.
struct Walks {
    /// An even number.
    static constexpr std::size_t steps = 24;

    /// The head's.
    Colour colour;
    /// By step: where the walks then are.
    std::array<HalfBoard, steps + 1> ends;
    /// By step: the cells of that step's colour that they have entered so far.
    std::array<HalfBoard, steps + 1> entered;

    /// All that they enter within an even number of steps.
    Bitboard cellsWithin(std::size_t step) const {
        return {colour, entered[step], entered[step - 1]};
    }
    /// The steps of the longest, which may circle.
    int life() const;
};

/// Walks from both heads at once, and gives each cell to the first to arrive.
void raceWalks(const Position& position, Walks& blue, Walks& red);

} // namespace quartet::duel
