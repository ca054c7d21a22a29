#include "games/fish/rules/journey.h"

namespace quartet::fish {
namespace {

/// A dash need not hit the hunter exactly, since keys give it only eight directions.
constexpr double scaringMargin = 58;
constexpr double dazeSeconds = 0.7;
constexpr double shieldSeconds = 2.5;

} // namespace

void Journey::meetHazards() {
    for (Hazard& hazard : now_.hazards) {
        for (Parent& parent : now_.parents) {
            if (hazard.isActive()) {
                meet(hazard, parent);
            }
        }
        if (hazard.kind == HazardKind::Hunter && hazard.phase == Hazard::Phase::Striking &&
            now_.shielded == 0 && !isHidden(now_.baby) &&
            Hazards::touches(hazard, now_.baby.position)) {
            hurt(now_.baby.position, hazard.kind);
            Hazards::enter(hazard, Hazard::Phase::Leaving);
        }
    }
}

/// Nothing harms a parent in mid-dash.
void Journey::meet(Hazard& hazard, Parent& parent) {
    if (hazard.kind == HazardKind::Hunter) {
        if (parent.dashing > 0 && Hazards::touches(hazard, parent.position, scaringMargin)) {
            now_.events.push_back({.kind = Event::Kind::Repelled,
                                   .where = hazard.position,
                                   .points = pointsForRepelling,
                                   .hazard = hazard.kind});
            hazard.velocity = parent.heading * 330;
            Hazards::enter(hazard, Hazard::Phase::Leaving);
        }
        return;
    }
    const Harm harm = harmOf(hazard);
    if (harm == Harm::None || parent.dashing > 0 || now_.shielded > 0 ||
        !Hazards::touches(hazard, parent.position)) {
        return;
    }
    if (harm == Harm::Bite) {
        hurt(parent.position, hazard.kind);
    } else if (parent.numb == 0) {
        now_.events.push_back({Event::Kind::Stung, parent.position, 0, parent.load});
    } else {
        return;
    }
    if (!now_.traits.keepsLoad) {
        spill(parent);
    }
    parent.dazed = dazeSeconds;
    parent.numb = shieldSeconds;
    parent.velocity = withLength(parent.position - hazard.position, 420);
    if (hazard.kind == HazardKind::Angler) {
        Hazards::enter(hazard, Hazard::Phase::Leaving);
    }
}

/// Half of the load scatters and can be caught again; the rest, and the stars, are lost.
void Journey::spill(Parent& parent) {
    const int scattered = (parent.load + 1) / 2;
    const double first = random_.between(0, 2 * std::numbers::pi);
    for (int fruit = 0; fruit < scattered; ++fruit) {
        const Point way = onCircle(first + 2 * std::numbers::pi * fruit / scattered);
        reef_.release(FruitKind::Orange, parent.position, way * 480, 45);
    }
    parent.load = 0;
    parent.multiplier = 1;
}

void Journey::starve(double seconds) {
    Baby& baby = now_.baby;
    baby.hunger += seconds * now_.traits.appetite / tide_.secondsToStarve;
    if (baby.hunger >= 1) {
        hurt(baby.position, std::nullopt);
        baby.hunger = hearts_ > 0 ? 0 : 1;
    }
}

void Journey::hurt(Point where, std::optional<HazardKind> cause) {
    hearts_ = std::max(0, hearts_ - 1);
    now_.shielded = shieldSeconds;
    // One mistake costs one heart: the load that it spills must not starve the baby as well.
    now_.baby.hunger = std::min(now_.baby.hunger, 0.4);
    now_.events.push_back({.kind = Event::Kind::Hurt, .where = where, .hazard = cause});
}

} // namespace quartet::fish
