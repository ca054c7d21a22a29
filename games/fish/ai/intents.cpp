#include "games/fish/ai/intents.h"

#include "games/fish/rules/deep.h"
#include "games/fish/rules/deep_creatures.h"
#include "games/fish/rules/hazards.h"
#include "games/fish/rules/swimming.h"

namespace quartet::fish {
namespace {

constexpr double lateness = ScriptedPlayer::reactionSteps * stepSeconds;

constexpr std::array<Point, 8> eightWays{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Where something that was seen at `position` can be met, if it keeps its speed.
Point meetingPoint(const Sight& seen, const Parent& self, Point position, Point velocity) {
    const double travel = length(position - self.position) / topSpeed(self.load, seen.traits);
    return position + velocity * (lateness + std::min(travel, 0.6));
}

/// The ripe fruit of least `cost`, which is given the fruit and the place to meet it.
template <typename Cost>
std::optional<Point> bestFruit(const Sight& seen, const Parent& self, Cost cost) {
    std::optional<Point> best;
    double least = 0;
    for (const Fruit& fruit : seen.fruits) {
        const Point place = meetingPoint(seen, self, fruit.position, fruit.velocity());
        // One right under its nose is as good as eaten.
        if (!fruit.ripe || place.y < 20 || areWithin(fruit.position, self.position, 18)) {
            continue;
        }
        // Fruit that is nearer to the other parent is left to them.
        const bool isTheirs = std::ranges::any_of(seen.parents, [&](const Parent& other) {
            return &other != &self &&
                   length(place - other.position) < length(place - self.position);
        });
        if (const double price = cost(fruit, place) + (isTheirs ? 200 : 0);
            !best || price < least) {
            best = place;
            least = price;
        }
    }
    return best;
}

Point homeOf(const Sight& seen, const Parent& self) {
    return meetingPoint(seen, self, seen.baby.position, seen.baby.velocity);
}

/// How bad it would be to be at `place` in `seconds`, if every hazard holds its course.
double perilAt(const Sight& seen, Point place, double seconds) {
    double peril = 0;
    for (Hazard hazard : seen.hazards) {
        if (hazard.kind == HazardKind::Moray &&
            (hazard.phase == Hazard::Phase::Aiming || hazard.phase == Hazard::Phase::Striking)) {
            hazard.phase = Hazard::Phase::Striking;
            hazard.position = hazard.aim;
        }
        const Harm harm = hazard.isActive() ? harmOf(hazard) : Harm::None;
        const Point relative = place - hazard.velocity * (lateness + seconds);
        if (harm != Harm::None && Hazards::touches(hazard, relative, 22)) {
            peril +=
                (harm == Harm::Sting ? 1 : 2) * (Hazards::touches(hazard, relative, 6) ? 3 : 1);
        }
    }
    return peril;
}

/// Dashes at a hunter that is closing in or, with no dash to hand, leads the baby into cover.
std::optional<Intent> defence(const Sight& seen, const Parent& self) {
    for (const Hazard& hazard : seen.hazards) {
        if (hazard.kind != HazardKind::Hunter || !hazard.isActive() || isHidden(seen.baby) ||
            !areWithin(hazard.position, seen.baby.position, 330)) {
            continue;
        }
        if (self.untilDash > 0.5) {
            return Intent{{seen.baby.position.x, hidingDepth + 70}};
        }
        const Point place = meetingPoint(seen, self, hazard.position, hazard.velocity);
        return Intent{place, areWithin(place, self.position, 170)};
    }
    return std::nullopt;
}

/// What a wave of that reach from `place` would bring, in fruits.
double harvestAt(const Sight& seen, Point place, double reach) {
    const double widened = reach * seen.traits.waveReach;
    double harvest = 0;
    for (const Fruit& fruit : seen.fruits) {
        const bool isGrown = fruit.diameter >= reefTuningOf(seen.reef).ripeDiameter;
        harvest += fruit.closed && isGrown && areWithin(fruit.position, place, widened) ? 1 : 0;
    }
    for (const Clam& clam : seen.clams) {
        harvest += clam.open == 0 && areWithin(clam.position, place, widened) ? 2 : 0;
    }
    for (const Hazard& hazard : seen.hazards) {
        if (hazard.phase != Hazard::Phase::Roaming && hazard.kind != HazardKind::Crab) {
            continue;
        }
        if (hazard.kind == HazardKind::Crab && areWithin(hazard.position, place, widened)) {
            harvest += hazard.loot;
        } else if (hazard.kind == HazardKind::Moray &&
                   areWithin(hazard.position, place, widened + morayHearing)) {
            harvest -= 3;
        }
    }
    return harvest;
}

/// A dash whose wave would bring at least `least` fruits.
std::optional<Intent> harvestingDash(const Sight& seen, const Parent& self, double least) {
    const auto landing = [&](Point way) {
        return inOpenWater(self.position + withLength(way, dashSeconds * dashSpeed));
    };
    const auto harvest = [&](Point way) {
        return harvestAt(seen, landing(way), Deep::dashReach) - perilAt(seen, landing(way), 0.4);
    };
    if (self.untilDash > 0) {
        return std::nullopt;
    }
    const Point best = std::ranges::max(eightWays, {}, harvest);
    return harvest(best) >= least ? std::optional(Intent{landing(best), true}) : std::nullopt;
}

/// With no fruit in sight it makes the rounds of the kelp, since the dark may hide some.
Point searchGoal(const Sight& seen) {
    const Point around = onCircle(seen.seconds * 0.6);
    return {journeyWidth / 2 + 280 * around.x, 300 + 90 * around.y};
}

} // namespace

Intent greedyIntent(const Sight& seen, const Parent& self) {
    if ((seen.baby.hunger >= 0.5 && self.load > 0) || self.load == seen.traits.fullLoad) {
        return {homeOf(seen, self)};
    }
    const auto distance = [&](const Fruit&, Point place) { return length(place - self.position); };
    return {bestFruit(seen, self, distance).value_or(self.position)};
}

Intent carefulIntent(const Sight& seen, const Parent& self, const Habits& habits) {
    if (const auto intent = defence(seen, self)) {
        return *intent;
    }
    const Point home = homeOf(seen, self);
    const double urgency = seen.baby.hunger + length(home - self.position) / 2000;
    if (self.load >= seen.traits.fullLoad * 2 / 3 || (self.load >= 3 && urgency > 0.62) ||
        (self.load > 0 && urgency > 0.8)) {
        return {home};
    }
    const bool usesWaves = habits.heedsWaves && seen.reef == ReefKind::Kelp;
    const auto cost = [&](const Fruit& fruit, Point place) {
        const double star = fruit.kind == FruitKind::Blue ? 50 : 0;
        const double chain = usesWaves ? 45 * harvestAt(seen, place, Deep::biteReach) : 0;
        return length(place - self.position) + 0.3 * length(place - home) +
               120 * perilAt(seen, place, 0.4) - (isTreat(fruit.kind) ? 220 : star) - chain;
    };
    const std::optional<Point> fruit = bestFruit(seen, self, cost);
    if (usesWaves && !(fruit && areWithin(*fruit, self.position, 130))) {
        if (const auto dash = harvestingDash(seen, self, fruit ? 2 : 1)) {
            return *dash;
        }
    }
    const bool feedsForAWave = usesWaves && self.load >= 3;
    const bool searches = seen.reef == ReefKind::Kelp && !feedsForAWave;
    return {fruit.value_or(searches ? searchGoal(seen) : home)};
}

Point chosenBubble(const Offer& offer, const Habits& habits) {
    const auto favourite = std::ranges::find(offer.bubbles, habits.favourite, &Bubble::gift);
    const Bubble& bubble = favourite != offer.bubbles.end() ? *favourite : offer.bubbles.front();
    return bubble.position + Point{0, bubble.isBlocked ? 2 * Bubble::radius : 0};
}

Point detour(const Sight& seen, const Parent& self, Point goal, Device device) {
    const auto perilTowards = [&](Point place) {
        double peril = 0;
        for (const double seconds : {0.12, 0.24, 0.36, 0.5}) {
            const Point swum =
                atMost(place - self.position, topSpeed(self.load, seen.traits) * (seconds - 0.08));
            const Point at = self.position + self.velocity * 0.08 + swum;
            peril += perilAt(seen, insideWorld(at, journeyWidth), seconds) / seconds;
        }
        return peril;
    };
    // Keys do not lead straight to the goal, but along the nearest of their ways.
    const Point gap = goal - self.position;
    const Point keyed =
        std::ranges::max(eightWays, {}, [gap](Point way) { return dot(withLength(way, 1), gap); });
    if (perilTowards(device == Device::Keys ? self.position + withLength(keyed, length(gap))
                                            : goal) == 0) {
        return goal;
    }

    const auto placeOf = [&](Point way) { return self.position + withLength(way, 130); };
    return placeOf(std::ranges::min(eightWays, {}, [&](Point way) {
        return 100 * perilTowards(placeOf(way)) + length(placeOf(way) - goal);
    }));
}

} // namespace quartet::fish
