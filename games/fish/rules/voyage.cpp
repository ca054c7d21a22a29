#include "games/fish/rules/voyage.h"

namespace quartet::fish {
namespace {

/// Two parents gather faster, so their baby is hungrier and their goal is higher.
constexpr double patienceWithTwo = 0.7;
constexpr int goalPercentWithTwo = 150;
/// They are also twice as easy to hit, so hazards come less often.
constexpr double rarityWithTwo = 1.3;

} // namespace

Tide Voyage::tideNumbered(int tide) const {
    Tide plan = Tide::numbered(reef, isCalm ? 0 : tide, difficulty);
    if (isCalm) {
        plan.clams = Tide::numbered(reef, std::min(tide, 2), difficulty).clams;
    }
    if (parents > 1) {
        plan.secondsToStarve *= patienceWithTwo;
        plan.crop += 2;
        plan.goal = plan.goal * goalPercentWithTwo / 100;
        for (double& interval : plan.intervals) {
            interval *= rarityWithTwo;
        }
    }
    return plan;
}

} // namespace quartet::fish
