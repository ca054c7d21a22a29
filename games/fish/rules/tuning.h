#pragma once

#include "games/fish/rules/geometry.h"

#include <array>
#include <optional>

namespace quartet::fish {

inline constexpr int stepMilliseconds = 20;
inline constexpr int stepsPerSecond = 1000 / stepMilliseconds;
inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

/// Takes one step from a time that is left.
constexpr void runDown(double& seconds) {
    seconds = std::max(0.0, seconds - stepSeconds);
}

struct Range {
    double low;
    double high;
};

/// The numbers of a reef, in world units and seconds.
struct ReefTuning {
    double width;
    int anemones;
    Range anemoneHeight;
    Range anemoneSway;

    int fruits;
    double ripeDiameter;
    Range riseSpeed;
    /// A fruit's diameter grows at this share of the speed at which it will rise.
    double growthPerRise;
    double blueChance;

    /// How far up a stalk fruit grows, where that is not at the tip.
    std::optional<Range> perch{};
    /// Where all other fruit grows as closed buds, how many are sure to ripen by themselves.
    std::optional<int> selfRipening{};
};

/// The numbers of Classic. Records depend on them: to retune, add a set under a new rules version
/// and keep this one.
struct Tuning {
    ReefTuning reef;

    double motherTimeConstant;
    double babyTimeConstant;
    double eatingReachSquared;
    double feedingReachSquared;

    int pointsPerFruit;
    int blueMultiplier;
    /// By difficulty.
    std::array<int, 3> secondsToStarve;
    int secondsBeforeHunger;
};

inline constexpr Tuning classic{
    .reef = {.width = classicWidth,
             .anemones = 50,
             .anemoneHeight = {160, 240},
             .anemoneSway = {20, 50},
             .fruits = 15,
             .ripeDiameter = 17,
             .riseSpeed = {20, 100},
             .growthPerRise = 0.15,
             .blueChance = 0.2},
    .motherTimeConstant = 0.325,
    .babyTimeConstant = 0.825,
    .eatingReachSquared = 500,
    .feedingReachSquared = 900,
    .pointsPerFruit = 10,
    .blueMultiplier = 2,
    .secondsToStarve = {10, 6, 4},
    .secondsBeforeHunger = 3,
};

} // namespace quartet::fish
