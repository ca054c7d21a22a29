#include "games/fish/rules/sea.h"

namespace quartet::fish {

bool isStarving(const Sight& sight) {
    return sight.hasHunger && sight.baby.hunger >= alarmingHunger &&
           sight.outcome == Outcome::Unfinished && !sight.stage.value_or(Stage{}).isEnding;
}

std::size_t nearestParent(const Sight& sight, Point place) {
    const auto nearest = std::ranges::min_element(sight.parents, {}, [place](const Parent& parent) {
        return squaredDistance(parent.position, place);
    });
    return static_cast<std::size_t>(nearest - sight.parents.begin());
}

} // namespace quartet::fish
