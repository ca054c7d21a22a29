#include "games/fish/rules/gifts.h"

namespace quartet::fish {
namespace {

void improve(Traits& traits, Gift gift) {
    switch (gift) {
    case Gift::SwiftFins:
        traits.speed += 0.12;
        break;
    case Gift::BigBelly:
        traits.fullLoad += 3;
        traits.burden -= 2.5;
        break;
    case Gift::QuickDash:
        traits.dashRestSeconds -= 0.8;
        break;
    case Gift::WideMouth:
        traits.eatingReach += 10;
        break;
    case Gift::PatientBaby:
        traits.appetite -= 0.1;
        traits.mealPoints -= 0.1;
        break;
    case Gift::ExtraHeart:
        ++traits.hearts;
        traits.appetite += 0.1;
        break;
    case Gift::LuckyStars:
        traits.luck += 0.5;
        break;
    case Gift::StrongWaves:
        traits.waveReach += 0.14;
        break;
    case Gift::ThickSkin:
        traits.keepsLoad = true;
        traits.speed -= 0.05;
        break;
    }
}

} // namespace

std::string_view giftId(Gift gift) {
    constexpr std::array<std::string_view, allGifts.size()> ids{
        "swift-fins",  "big-belly",   "quick-dash",   "wide-mouth", "patient-baby",
        "extra-heart", "lucky-stars", "strong-waves", "thick-skin"};
    return ids.at(static_cast<std::size_t>(gift));
}

Traits Traits::with(std::span<const Gift> gifts) {
    Traits traits;
    for (const Gift gift : gifts) {
        improve(traits, gift);
    }
    return traits;
}

} // namespace quartet::fish
