#pragma once

#include "games/fish/rules/geometry.h"

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace quartet::fish {

/// What the family may choose between two tides, and keeps. Most can be taken twice.
enum class Gift {
    /// The parents swim faster.
    SwiftFins,
    /// They carry three more fruits, and each slows them less.
    BigBelly,
    /// The dash is ready sooner.
    QuickDash,
    /// They catch fruit from further away.
    WideMouth,
    /// The baby hungers more slowly, but its meals score less.
    PatientBaby,
    /// One more heart, but the baby hungers faster.
    ExtraHeart,
    /// More of the fruit are stars.
    LuckyStars,
    /// Waves reach further, to the moray too. Only in the Kelp Deep.
    StrongWaves,
    /// A sting or a bite spills nothing, but the parents swim a little more slowly.
    ThickSkin,
};

inline constexpr std::array allGifts{Gift::SwiftFins,  Gift::BigBelly,    Gift::QuickDash,
                                     Gift::WideMouth,  Gift::PatientBaby, Gift::ExtraHeart,
                                     Gift::LuckyStars, Gift::StrongWaves, Gift::ThickSkin};

/// The name on the command line.
std::string_view giftId(Gift gift);

/// All that gifts can change, as it is without any.
struct Traits {
    int hearts = 3;
    int fullLoad = 12;
    double dashRestSeconds = 2.4;
    double eatingReach = 31;
    /// The speed that each fruit of the load takes away.
    double burden = 9;
    bool keepsLoad = false;
    /// These are factors.
    double speed = 1;
    double appetite = 1;
    double mealPoints = 1;
    double luck = 1;
    double waveReach = 1;

    static Traits with(std::span<const Gift> gifts);
};

/// A gift on offer. A parent takes it by staying inside for a moment.
struct Bubble {
    static constexpr double radius = 56;

    Gift gift = Gift::SwiftFins;
    Point position{};
    /// From 0 to 1, at which it is taken. It falls back while nobody is inside.
    double taking = 0;
    /// It appeared around a parent, who has yet to leave it.
    bool isBlocked = false;
};

/// The choice between two tides. While it is open there is no fruit, hunger or hazard, and neither
/// the stage nor the effort advances.
struct Offer {
    /// For so long the bubbles are still arriving, and cannot be taken.
    static constexpr double arrivingSeconds = 1;
    /// Then the bubble nearest to the mother is taken for her.
    static constexpr double longestSeconds = 30;

    /// Three, from left to right.
    std::vector<Bubble> bubbles{};
    double age = 0;
};

} // namespace quartet::fish
