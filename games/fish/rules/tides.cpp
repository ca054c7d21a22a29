#include "games/fish/rules/tides.h"

namespace quartet::fish {
namespace {

constexpr ReefTuning coralReef{.width = journeyWidth,
                               .anemones = 56,
                               .anemoneHeight = {150, 225},
                               .anemoneSway = {16, 40},
                               .fruits = 16,
                               .ripeDiameter = 17,
                               .riseSpeed = {30, 75},
                               .growthPerRise = 0.17,
                               .blueChance = 0.13};

constexpr ReefTuning kelpReef{.width = journeyWidth,
                              .anemones = 22,
                              .anemoneHeight = {300, 480},
                              .anemoneSway = {14, 28},
                              .fruits = 26,
                              .ripeDiameter = 17,
                              .riseSpeed = {28, 52},
                              .growthPerRise = 0.09,
                              .blueChance = 0.07,
                              .perch = Range{0.4, 0.98},
                              .selfRipening = 1};

using Timetable = std::array<Tide, tidesToRaise>;

/// On medium. The intervals are those of jellyfish, currents, puffers, the hunter and anglers.
constexpr Timetable coralTides{{
    {12.0, 16, 3500, {0, 0, 0, 0, 0}},
    {11.5, 15, 3000, {3.5, 0, 0, 0, 0}},
    {11.0, 15, 3000, {0, 7, 0, 0, 0}},
    {10.5, 14, 3500, {0, 0, 5.5, 0, 0}},
    {10.0, 14, 4000, {0, 0, 0, 14, 0}},
    {9.0, 13, 2500, {4.5, 13, 5.5, 0, 0}},
    {8.5, 13, 3000, {0, 0, 0, 0, 3.6}},
    {8.0, 12, 2500, {5, 16, 4.5, 15, 6}},
}};

/// The intervals are those of swarms of moon jellies, crabs, morays and squid. Then come the clams
/// and the dark.
constexpr Timetable kelpTides{{
    {12.0, 26, 3000, {0, 0, 0, 0}},
    {11.0, 25, 2500, {7, 0, 0, 0}},
    {10.0, 24, 3000, {11, 0, 0, 0}, 3},
    {9.0, 23, 3500, {0, 3, 0, 0}, 3},
    {8.5, 23, 3000, {0, 0, 3, 0}, 3},
    {8.0, 22, 3000, {0, 0, 0, 4}, 3},
    {8.0, 22, 2000, {9, 0, 0, 0}, 3, true},
    {8.0, 21, 2000, {9, 7, 4, 10}, 3, true},
}};

const Timetable& timetableOf(ReefKind reef) {
    return reef == ReefKind::Coral ? coralTides : kelpTides;
}

/// Each is harder than the last, without end, and every other one rests a kind of hazard, and the
/// dark.
Tide endlessTide(ReefKind reef, int beyond) {
    Tide tide = timetableOf(reef).back();
    const double pressure = 1 + 0.07 * beyond;
    tide.secondsToStarve /= pressure;
    tide.pace = std::min(1.5, 1 + 0.04 * beyond);
    for (double& interval : tide.intervals) {
        interval /= pressure;
    }
    if (beyond % 2 == 0) {
        tide.intervals.at(static_cast<std::size_t>(beyond) % hazardsOf(reef).size()) = 0;
        tide.isDark = false;
    }
    return tide;
}

} // namespace

const ReefTuning& reefTuningOf(ReefKind reef) {
    return reef == ReefKind::Coral ? coralReef : kelpReef;
}

Tide Tide::numbered(ReefKind reef, int tide, Difficulty difficulty) {
    Tide plan = tide < tidesToRaise ? timetableOf(reef).at(static_cast<std::size_t>(tide))
                                    : endlessTide(reef, tide - tidesToRaise);
    plan.reef = reef;
    // In the Kelp Deep every hazard costs food, so hard hazards already make a hungry baby.
    const double hardPatience = reef == ReefKind::Coral ? 0.78 : 0.87;
    plan.secondsToStarve *= byDifficulty<double>(difficulty, {1.45, 1, hardPatience});
    plan.pace *= byDifficulty<double>(difficulty, {0.75, 1, 1.25});
    for (double& interval : plan.intervals) {
        interval *= byDifficulty<double>(difficulty, {2.6, 1, 0.66});
    }
    return plan;
}

double Tide::intervalOf(HazardKind kind) const {
    const auto kinds = hazardsOf(reef);
    const auto found = std::ranges::find(kinds, kind);
    return found == kinds.end() ? 0 : intervals.at(static_cast<std::size_t>(found - kinds.begin()));
}

std::optional<HazardKind> hazardIntroducedBy(ReefKind reef, int tide) {
    const Timetable& tides = timetableOf(reef);
    for (std::size_t kind = 0; kind < hazardsOf(reef).size(); ++kind) {
        const auto brings = [kind](const Tide& plan) { return plan.intervals.at(kind) > 0; };
        if (std::ranges::find_if(tides, brings) - tides.begin() == tide) {
            return hazardsOf(reef)[kind];
        }
    }
    return std::nullopt;
}

} // namespace quartet::fish
