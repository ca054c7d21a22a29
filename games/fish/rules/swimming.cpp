#include "games/fish/rules/swimming.h"

#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

constexpr double margin = 22;
constexpr Range babySpeed{72, 96};
constexpr double frightenedSpeed = 135;
/// A parent slows down for a pointer that is less than this many seconds away.
constexpr double arrivalSeconds = 0.2;
constexpr double agility = portable::approach(stepSeconds, 0.09);
constexpr double easeInInk = 0.45;

} // namespace

Water Water::at(Point place, const Sight& sight) {
    return {Hazards::flowAt(place, sight.hazards), isInInk(sight, place) ? easeInInk : 1};
}

Point inOpenWater(Point place) {
    return {std::clamp(place.x, margin, journeyWidth - margin),
            std::clamp(place.y, margin, worldHeight - 2 * margin)};
}

bool swim(Parent& parent, const Control& control, const Traits& traits, Water water) {
    for (double* timer :
         {&parent.dashing, &parent.untilDash, &parent.dazed, &parent.numb, &parent.magnet}) {
        runDown(*timer);
    }
    const double speed = parent.dazed > 0 ? 0 : topSpeed(parent.load, traits) * water.ease;
    const Point wish =
        control.pointer
            ? atMost((inOpenWater(*control.pointer) - parent.position) * (1 / arrivalSeconds),
                     speed)
            : withLength(control.keys, speed);
    if (parent.dashing == 0 && length(wish) > 30) {
        parent.heading = withLength(wish, 1);
    }
    const bool dashes = control.dashes && parent.untilDash == 0 && parent.dazed == 0;
    if (dashes) {
        parent.dashing = dashSeconds;
        parent.untilDash = traits.dashRestSeconds;
    }
    parent.velocity =
        parent.dashing > 0 ? parent.heading * dashSpeed : between(parent.velocity, wish, agility);
    parent.position = inOpenWater(parent.position + (parent.velocity + water.flow) * stepSeconds);
    return dashes;
}

void moveBaby(Sight& sight, Stage stage) {
    Baby& baby = sight.baby;
    const Parent& leader = sight.parents[nearestParent(sight, baby.position)];
    const Point gap = leader.position - baby.position;
    const bool isHunted = std::ranges::any_of(sight.hazards, [](const Hazard& hazard) {
        return hazard.kind == HazardKind::Hunter && hazard.isActive();
    });
    const double speed =
        isHunted ? frightenedSpeed : babySpeed.low + (babySpeed.high - babySpeed.low) * baby.growth;
    const double spare = length(gap) - (leader.load > 0 ? 0 : trailingGap);
    Point wish = withLength(gap, std::clamp(3 * spare, -speed, speed));
    if (isHunted && leader.position.y > hidingDepth && !isHidden(baby)) {
        wish = withLength(wish + Point{0, speed}, speed); // It dives for cover with its parent.
    }
    const bool isLeaving = stage.isEnding && stage.seconds() > Journey::farewellSeconds;
    if (isLeaving) {
        wish = {190, (170 - baby.position.y) / 2};
    } else if (stage.isEnding) {
        // A dance around its parent, to say goodbye.
        const Point around = onCircle(stage.seconds() * 1.9);
        wish = atMost((gap + Point{around.x * 135, around.y * 85}) * 4, 300);
    }
    baby.velocity = between(baby.velocity, wish, agility / 2);
    const Point place =
        baby.position +
        (baby.velocity + Hazards::flowAt(baby.position, sight.hazards)) * stepSeconds;
    baby.position = isLeaving ? place : inOpenWater(place);
}

} // namespace quartet::fish
