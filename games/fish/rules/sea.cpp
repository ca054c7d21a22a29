#include "games/fish/rules/sea.h"

namespace quartet::fish {

bool isInInk(const Sight& sight, Point place) {
    return std::ranges::any_of(sight.inks, [place](const Ink& ink) {
        return ink.thickness() == 1 && areWithin(place, ink.position, ink.radius());
    });
}

bool isVisible(const Sight& sight, Point place) {
    const auto lights = [place](const Parent& parent) {
        return areWithin(place, parent.position, parentLight);
    };
    const auto shows = [place](const Wave& wave) {
        return wave.glow() > 0.3 && wave.covers(place);
    };
    return !isInInk(sight, place) &&
           (sight.darkness < 0.8 || areWithin(place, sight.baby.position, babyLight) ||
            std::ranges::any_of(sight.parents, lights) || std::ranges::any_of(sight.waves, shows));
}

bool isVisible(const Sight& sight, const Hazard& hazard) {
    return hazard.phase == Hazard::Phase::Announced || hazard.kind == HazardKind::MoonJelly ||
           (hazard.kind == HazardKind::Moray && hazard.phase != Hazard::Phase::Roaming) ||
           isVisible(sight, hazard.position);
}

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
