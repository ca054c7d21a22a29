#include "games/fish/rules/deep_creatures.h"

#include "games/fish/rules/hazards.h"

namespace quartet::fish {
namespace {

using Phase = Hazard::Phase;

/// How near to the middle of a moon jelly or a crab a wave has to come.
constexpr double bodyRadius = 20;

constexpr double jellySpeed = 62;
constexpr double jellyRoom = 58;
constexpr double jellyPush = 300;
constexpr double pushSeconds = 0.5;

constexpr double climbingSpeed = 75;
constexpr double clawReach = 120;
constexpr double snippingSeconds = 0.6;
constexpr int mostLoot = 3;

constexpr double lungeSeconds = 0.25;
constexpr double bitingSeconds = 0.9;
constexpr double retreatSeconds = 0.6;
constexpr double overshoot = 90;

constexpr double squirtInterval = 1.3;
constexpr double swellingSeconds = 0.6;
constexpr double inkSeconds = 10;

/// It is drawn to the nearest parent, but keeps some room from the rest of its swarm.
void drift(Hazard& jelly, double seconds, double pace, const Sight& sight) {
    const Parent& prey = sight.parents[nearestParent(sight, jelly.position)];
    Point wish = withLength(prey.position - jelly.position, jellySpeed * pace);
    for (const Hazard& other : sight.hazards) {
        if (other.kind == jelly.kind && areWithin(other.position, jelly.position, jellyRoom)) {
            wish = wish + withLength(jelly.position - other.position, jellySpeed);
        }
    }
    jelly.velocity = between(jelly.velocity, wish, seconds);
    jelly.position = insideWorld(jelly.position + jelly.push * seconds, journeyWidth);
    jelly.push = jelly.push * (1 - seconds / pushSeconds);
}

const Anemone& stalkOf(const Hazard& crab, const Reef& reef) {
    return *std::ranges::min_element(reef.anemones(), {}, [&](const Anemone& stalk) {
        return std::abs(stalk.rootX - crab.home.x);
    });
}

/// The nearest fruit or grown bud that its claws can reach.
std::optional<std::size_t> lootFor(const Hazard& crab, const Reef& reef) {
    std::optional<std::size_t> nearest;
    double reach = clawReach;
    for (std::size_t index = 0; index < reef.fruits().size(); ++index) {
        const Fruit& fruit = reef.fruits()[index];
        if ((fruit.ripe || reef.canOpen(fruit)) && !isTreat(fruit.kind) &&
            areWithin(fruit.position, crab.position, reach)) {
            nearest = index;
            reach = length(fruit.position - crab.position);
        }
    }
    return nearest;
}

/// It climbs until there is something to steal, and then snips that.
void climb(Hazard& crab, double pace, Sight& sight, Reef& reef) {
    const Anemone& stalk = stalkOf(crab, reef);
    const double share = (worldHeight - crab.position.y) / stalk.height;
    crab.position.x = stalk.at(share, sight.seconds).x;
    if (!crab.isActive()) {
        return;
    }
    const std::optional<std::size_t> loot = lootFor(crab, reef);
    if (!loot) {
        crab.phase = Phase::Roaming;
    } else if (crab.phase == Phase::Roaming && crab.phaseAge > snippingSeconds) {
        Hazards::enter(crab, Phase::Aiming);
    }
    if (loot && crab.phase == Phase::Aiming) {
        crab.aim = reef.fruits()[*loot].position;
        if (crab.phaseAge > snippingSeconds / pace) {
            crab.loot = std::min(crab.loot + 1, mostLoot);
            sight.events.push_back({.kind = Event::Kind::Snipped,
                                    .where = crab.aim,
                                    .fruit = reef.fruits()[*loot].kind,
                                    .hazard = crab.kind});
            reef.pick(*loot, sight.seconds);
            Hazards::enter(crab, Phase::Roaming);
        }
    }
    const bool climbs = crab.phase == Phase::Roaming && share < 0.85;
    crab.velocity = {0, climbs ? -climbingSpeed * pace : 0};
}

void lunge(Hazard& moray) {
    if (moray.phase == Phase::Aiming && moray.phaseAge > Hazards::aimingSeconds) {
        Hazards::enter(moray, Phase::Striking);
    } else if (moray.phase == Phase::Striking) {
        moray.position =
            between(moray.home, moray.aim, std::min(1.0, moray.phaseAge / lungeSeconds));
        if (moray.phaseAge > bitingSeconds) {
            Hazards::enter(moray, Phase::Retreating);
        }
    } else if (moray.phase == Phase::Retreating) {
        moray.position =
            between(moray.aim, moray.home, std::min(1.0, moray.phaseAge / retreatSeconds));
        if (moray.phaseAge > retreatSeconds) {
            Hazards::enter(moray, Phase::Roaming);
        }
    }
}

void squirt(Hazard& squid, Sight& sight) {
    if (squid.phase == Phase::Roaming && squid.phaseAge > squirtInterval) {
        Hazards::enter(squid, Phase::Aiming);
    } else if (squid.phase == Phase::Aiming && squid.phaseAge > swellingSeconds) {
        sight.inks.push_back({squid.position, inkSeconds});
        sight.events.push_back(
            {.kind = Event::Kind::Inked, .where = squid.position, .hazard = squid.kind});
        Hazards::enter(squid, Phase::Roaming);
    }
}

void knockOff(Hazard& crab, Sight& sight, Reef& reef) {
    for (int fruit = 0; fruit < crab.loot; ++fruit) {
        const double across = fruit - (crab.loot - 1) / 2.0;
        reef.release(FruitKind::Orange, crab.position, {150 * across, -160}, 40);
    }
    sight.events.push_back({.kind = Event::Kind::Repelled,
                            .where = crab.position,
                            .points = pointsPerCrab,
                            .hazard = crab.kind});
    crab.loot = 0;
    crab.velocity = {0, 220};
    Hazards::enter(crab, Phase::Leaving);
}

} // namespace

void steerCreature(Hazard& hazard, double seconds, double pace, Sight& sight, Reef& reef) {
    if (hazard.kind == HazardKind::MoonJelly && hazard.isActive()) {
        drift(hazard, seconds, pace, sight);
    } else if (hazard.kind == HazardKind::Crab && hazard.phase != Phase::Leaving) {
        climb(hazard, pace, sight, reef);
    } else if (hazard.kind == HazardKind::Moray) {
        lunge(hazard);
    } else if (hazard.kind == HazardKind::Squid) {
        squirt(hazard, sight);
    }
}

void washOver(Hazard& hazard, const Wave& wave, Sight& sight, Reef& reef) {
    const bool isMoray = hazard.kind == HazardKind::Moray;
    if (!hazard.isActive() || !wave.covers(hazard.position, isMoray ? morayHearing : bodyRadius)) {
        return;
    }
    if (hazard.kind == HazardKind::MoonJelly) {
        hazard.push = withLength(hazard.position - wave.centre, jellyPush);
    } else if (hazard.kind == HazardKind::Crab) {
        knockOff(hazard, sight, reef);
    } else if (isMoray && hazard.phase == Phase::Roaming) {
        hazard.aim = wave.centre + withLength(wave.centre - hazard.home, overshoot);
        Hazards::enter(hazard, Phase::Aiming);
        sight.events.push_back(
            {.kind = Event::Kind::Threatened, .where = hazard.position, .hazard = hazard.kind});
    }
}

} // namespace quartet::fish
