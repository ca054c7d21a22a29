#include "games/fish/rules/offer.h"

namespace quartet::fish {
namespace {

constexpr std::array<Point, 3> bubblePlaces{{{250, 290}, {480, 290}, {710, 290}}};
/// Longer than it takes to swim through a bubble on the way to another.
constexpr double takingSeconds = 0.7;

int mostOf(Gift gift) {
    return gift == Gift::ExtraHeart || gift == Gift::ThickSkin ? 1 : 2;
}

bool isOccupied(Point bubble, std::span<const Parent> parents) {
    return std::ranges::any_of(parents, [bubble](const Parent& parent) {
        return areWithin(parent.position, bubble, Bubble::radius);
    });
}

} // namespace

std::vector<Gift> shuffledGifts(ReefKind reef, Random& random) {
    std::vector<Gift> gifts;
    for (const Gift gift : allGifts) {
        if (gift != Gift::StrongWaves || reef == ReefKind::Kelp) {
            gifts.insert(gifts.begin() + random.below(static_cast<int>(gifts.size()) + 1), gift);
        }
    }
    return gifts;
}

Offer makeOffer(const Sight& sight, Random random) {
    std::vector<Gift> gifts = shuffledGifts(sight.reef, random);
    std::erase_if(gifts,
                  [&](Gift gift) { return std::ranges::count(sight.gifts, gift) >= mostOf(gift); });
    Offer offer;
    for (const Point place : bubblePlaces) {
        offer.bubbles.push_back({.gift = gifts.at(offer.bubbles.size()),
                                 .position = place,
                                 .isBlocked = isOccupied(place, sight.parents)});
    }
    return offer;
}

std::optional<Bubble> weigh(Offer& offer, std::span<const Parent> parents) {
    offer.age += stepSeconds;
    for (Bubble& bubble : offer.bubbles) {
        const bool isEntered = isOccupied(bubble.position, parents);
        bubble.isBlocked = bubble.isBlocked && isEntered;
        const bool gains = isEntered && !bubble.isBlocked && offer.age > Offer::arrivingSeconds;
        bubble.taking =
            std::max(0.0, bubble.taking + (gains ? 1 : -2) * stepSeconds / takingSeconds);
        if (bubble.taking >= 1) {
            return bubble;
        }
    }
    if (offer.age < Offer::longestSeconds) {
        return std::nullopt;
    }
    return std::ranges::min(offer.bubbles, {}, [&](const Bubble& bubble) {
        return squaredDistance(bubble.position, parents.front().position);
    });
}

} // namespace quartet::fish
