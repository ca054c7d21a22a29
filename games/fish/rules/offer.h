#pragma once

#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// The gifts that are of use on that reef, in an order that follows from `random`.
std::vector<Gift> shuffledGifts(ReefKind reef, Random& random);

/// The first three of those that the family does not hold as often as it may.
Offer makeOffer(const Sight& sight, Random random);

/// Advances the offer by one step. Returns the bubble that is taken in it, if one is.
std::optional<Bubble> weigh(Offer& offer, std::span<const Parent> parents);

} // namespace quartet::fish
