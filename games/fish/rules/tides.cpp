#include "games/fish/rules/tides.h"

namespace quartet::fish {
namespace {

/// On medium. The intervals are those of jellyfish, currents, puffers, the hunter and anglers.
constexpr std::array<Tide, tidesToRaise> raisingTides{{
    {12.0, 16, {0, 0, 0, 0, 0}},
    {11.5, 15, {3.5, 0, 0, 0, 0}},
    {11.0, 15, {0, 7, 0, 0, 0}},
    {10.5, 14, {0, 0, 5.5, 0, 0}},
    {10.0, 14, {0, 0, 0, 14, 0}},
    {9.0, 13, {4.5, 13, 5.5, 0, 0}},
    {8.5, 13, {0, 0, 0, 0, 3.6}},
    {8.0, 12, {5, 16, 4.5, 15, 6}},
}};

/// Each is harder than the last, without end, and every other one rests a kind of hazard.
Tide endlessTide(int beyond) {
    Tide tide = raisingTides.back();
    const double pressure = 1 + 0.07 * beyond;
    tide.secondsToStarve /= pressure;
    tide.pace = std::min(1.5, 1 + 0.04 * beyond);
    for (double& interval : tide.intervals) {
        interval /= pressure;
    }
    if (beyond % 2 == 0) {
        tide.intervals.at(static_cast<std::size_t>(beyond) % allHazards.size()) = 0;
    }
    return tide;
}

} // namespace

Tide Tide::numbered(int tide, Difficulty difficulty) {
    Tide plan = tide < tidesToRaise ? raisingTides.at(static_cast<std::size_t>(tide))
                                    : endlessTide(tide - tidesToRaise);
    plan.secondsToStarve *= byDifficulty<double>(difficulty, {1.45, 1, 0.78});
    plan.pace *= byDifficulty<double>(difficulty, {0.75, 1, 1.25});
    for (double& interval : plan.intervals) {
        interval *= byDifficulty<double>(difficulty, {2.6, 1, 0.66});
    }
    return plan;
}

std::optional<HazardKind> hazardIntroducedBy(int tide) {
    for (const HazardKind kind : allHazards) {
        const auto brings = [kind](const Tide& plan) { return plan.intervalOf(kind) > 0; };
        if (std::ranges::find_if(raisingTides, brings) - raisingTides.begin() == tide) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace quartet::fish
