#pragma once

#include "games/fish/rules/gifts.h"
#include "games/fish/rules/tides.h"

namespace quartet::fish {

/// What a set-up asks of a Journey, whatever its mode and its version of the rules.
struct Voyage {
    ReefKind reef = ReefKind::Coral;
    Difficulty difficulty = Difficulty::Medium;
    int parents = 1;
    /// No hunger, hearts, hazards or stars.
    bool isCalm = false;
    /// A tide ends when the baby has had enough, instead of by the clock.
    bool growsByFeeding = false;
    bool offersGifts = false;
    /// From 0.
    int firstTide = 0;
    /// It is won after so many, without an ending. Empty for a whole journey.
    std::optional<int> tides{};
    /// Held from the start.
    std::optional<Gift> gift{};

    /// One of its tides, as it is for this family.
    Tide tideNumbered(int tide) const;
};

} // namespace quartet::fish
