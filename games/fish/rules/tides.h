#pragma once

#include "common/core/setup.h"
#include "games/fish/rules/tuning.h"

#include <optional>

// The timetable of a journey. Records depend on every number here.
namespace quartet::fish {

enum class HazardKind { Jellyfish, Current, Puffer, Hunter, Angler };

inline constexpr std::array allHazards{HazardKind::Jellyfish, HazardKind::Current,
                                       HazardKind::Puffer, HazardKind::Hunter, HazardKind::Angler};

inline constexpr int tidesToRaise = 8;
inline constexpr int tideSeconds = 51;
/// Each tide opens with this much time without hunger or hazards.
inline constexpr int calmSeconds = 5;
inline constexpr int endingSeconds = 16;
inline constexpr int stepsToRaise = tidesToRaise * tideSeconds * stepsPerSecond;

/// Where a journey stands.
struct Stage {
    /// From 0. The ending comes before the first endless tide, and shares its number.
    int tide = 0;
    bool isEnding = false;
    /// Since this tide, or the ending, began.
    int steps = 0;

    static constexpr Stage after(int steps) {
        constexpr int tideSteps = tideSeconds * stepsPerSecond;
        constexpr int endingSteps = endingSeconds * stepsPerSecond;
        if (steps >= stepsToRaise + endingSteps) {
            steps -= endingSteps;
        } else if (steps >= stepsToRaise) {
            return {tidesToRaise, true, steps - stepsToRaise};
        }
        return {steps / tideSteps, false, steps % tideSteps};
    }

    constexpr double seconds() const { return steps * stepSeconds; }
    constexpr bool isCalm() const { return isEnding || steps < calmSeconds * stepsPerSecond; }
    constexpr bool isRaised() const { return tide >= tidesToRaise; }
};

struct Tide {
    /// From fully fed.
    double secondsToStarve = 0;
    /// How many fruits are alive.
    int crop = 0;
    /// The seconds from one hazard of each kind to the next, or 0 for none.
    std::array<double, allHazards.size()> intervals{};
    /// A factor on the speed of hazards.
    double pace = 1;

    static Tide numbered(int tide, Difficulty difficulty);

    double intervalOf(HazardKind kind) const {
        return intervals.at(static_cast<std::size_t>(kind));
    }
};

/// The hazard that no earlier tide has had, if this one brings any.
std::optional<HazardKind> hazardIntroducedBy(int tide);

} // namespace quartet::fish
