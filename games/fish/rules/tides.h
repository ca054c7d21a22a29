#pragma once

#include "common/core/setup.h"
#include "games/fish/rules/tuning.h"

#include <optional>
#include <span>

// The timetable of a journey. Records depend on every number here.
namespace quartet::fish {

/// The Kelp Deep brings, tide by tide: buds, moon jellies, clams, crabs, the moray, squid,
/// darkness, and all of them together.
enum class ReefKind { Coral, Kelp };

inline constexpr std::array allReefs{ReefKind::Coral, ReefKind::Kelp};

/// 1 or 2, as players and flags count them.
constexpr int numberOf(ReefKind reef) {
    return static_cast<int>(reef) + 1;
}

/// The first five are the coral reef's, and the others the Kelp Deep's.
enum class HazardKind { Jellyfish, Current, Puffer, Hunter, Angler, MoonJelly, Crab, Moray, Squid };

inline constexpr std::array allHazards{
    HazardKind::Jellyfish, HazardKind::Current, HazardKind::Puffer,
    HazardKind::Hunter,    HazardKind::Angler,  HazardKind::MoonJelly,
    HazardKind::Crab,      HazardKind::Moray,   HazardKind::Squid};

constexpr std::span<const HazardKind> hazardsOf(ReefKind reef) {
    constexpr auto coral = static_cast<std::size_t>(HazardKind::MoonJelly);
    const std::span<const HazardKind> all(allHazards);
    return reef == ReefKind::Coral ? all.first(coral) : all.subspan(coral);
}

inline constexpr int tidesToRaise = 8;
inline constexpr int tideSeconds = 51;
/// Each tide opens with this much time without hunger or hazards.
inline constexpr int calmSeconds = 5;
inline constexpr int endingSeconds = 16;
inline constexpr int stepsPerTide = tideSeconds * stepsPerSecond;
inline constexpr int stepsToRaise = tidesToRaise * stepsPerTide;

/// Where a journey stands.
struct Stage {
    /// From 0. The ending comes before the first endless tide, and shares its number.
    int tide = 0;
    bool isEnding = false;
    /// Since this tide, or the ending, began. In Calm, a tide lasts until the baby has had enough.
    int steps = 0;

    /// Where a Journey or Together stands at that Result::effort.
    static constexpr Stage after(int steps) {
        constexpr int endingSteps = endingSeconds * stepsPerSecond;
        if (steps >= stepsToRaise + endingSteps) {
            steps -= endingSteps;
        } else if (steps >= stepsToRaise) {
            return {tidesToRaise, true, steps - stepsToRaise};
        }
        return {steps / stepsPerTide, false, steps % stepsPerTide};
    }

    /// The start of the tide or ending that follows.
    constexpr Stage next() const { return {isEnding ? tide : tide + 1, tide + 1 == tidesToRaise}; }
    /// In steps, where time moves it on.
    constexpr int length() const {
        return isEnding ? endingSeconds * stepsPerSecond : stepsPerTide;
    }

    constexpr double seconds() const { return steps * stepSeconds; }
    constexpr bool isCalm() const { return isEnding || steps < calmSeconds * stepsPerSecond; }
    constexpr bool isRaised() const { return tide >= tidesToRaise; }
};

const ReefTuning& reefTuningOf(ReefKind reef);

struct Tide {
    /// From fully fed.
    double secondsToStarve = 0;
    /// How many fruits and buds are alive.
    int crop = 0;
    /// The points that earn a star.
    int goal = 0;
    /// The seconds from one hazard to the next, or 0 for none, for each of hazardsOf(reef).
    std::array<double, hazardsOf(ReefKind::Coral).size()> intervals{};
    int clams = 0;
    bool isDark = false;
    /// A factor on the speed of hazards.
    double pace = 1;
    ReefKind reef = ReefKind::Coral;

    static Tide numbered(ReefKind reef, int tide, Difficulty difficulty);

    double intervalOf(HazardKind kind) const;
};

/// The hazard that no earlier tide of the reef has had, if this one brings any.
std::optional<HazardKind> hazardIntroducedBy(ReefKind reef, int tide);

} // namespace quartet::fish
