#include "games/fish/rules/voyage.h"

namespace quartet::fish {
namespace {

/// Two parents gather faster, so their baby is hungrier and their goal is higher.
constexpr double patienceWithTwo = 0.7;
constexpr int goalPercentWithTwo = 150;
/// They are also twice as easy to hit, so hazards come less often.
constexpr double rarityWithTwo = 1.3;
/// The sea keeps up with a family that gathers gifts, by this share for each.
constexpr double pressurePerGift = 0.038;

void scale(Tide& tide, double patience, double rarity) {
    tide.secondsToStarve *= patience;
    for (double& interval : tide.intervals) {
        interval *= rarity;
    }
}

} // namespace

Tide Voyage::tideNumbered(int tide) const {
    Tide plan = Tide::numbered(reef, isCalm ? 0 : tide, difficulty);
    if (isCalm) {
        plan.clams = Tide::numbered(reef, std::min(tide, 2), difficulty).clams;
    }
    if (parents > 1) {
        scale(plan, patienceWithTwo, rarityWithTwo);
        plan.crop += 2;
        plan.goal = plan.goal * goalPercentWithTwo / 100;
    }
    if (offersGifts) {
        const double ease = 1 / (1 + pressurePerGift * std::min(tide, tidesToRaise - 1));
        scale(plan, ease, ease);
    }
    return plan;
}

} // namespace quartet::fish
