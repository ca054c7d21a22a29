#include "games/fish/rules/journey.h"

#include "common/core/checksum.h"
#include "games/fish/rules/actions.h"
#include "games/fish/rules/swimming.h"

namespace quartet::fish {
namespace {

/// The family wakes near the sea bed, below any fruit.
constexpr Point motherStart{520, 490};
constexpr Point fatherStart{350, 490};
constexpr Point babyStart{440, 500};

constexpr double feedingReach = 42;
constexpr double slowness = 0.45;
/// Carries the fruit off when gifts are offered.
constexpr Point ebb{0, -900};

} // namespace

Journey::Journey(const Voyage& voyage, std::uint64_t seed)
    : voyage_(voyage), seed_(seed), random_(seed), reef_(reefTuningOf(voyage.reef), random_.next()),
      hazards_(random_.next()), deep_(~seed), stage_{voyage.firstTide} {
    now_.reef = voyage.reef;
    now_.firstTide = voyage.firstTide;
    now_.lastTide = voyage.firstTide + voyage.tides.value_or(tidesToRaise) - 1;
    now_.parents.push_back({motherStart});
    if (voyage.parents > 1) {
        now_.parents.push_back({fatherStart});
    }
    now_.baby = {.position = babyStart, .growth = growth()};
    now_.hasHunger = !voyage.isCalm;
    if (voyage.gift) {
        take(*voyage.gift);
    }
    beginStage();
}

Sight Journey::sight() const {
    Sight sight = now_;
    sight.fruits = reef_.fruits();
    sight.stage = stage_;
    sight.progress = progress();
    sight.outcome = result_.outcome;
    sight.stars = logbook_.present();
    if (!logbook_.finished().empty()) {
        sight.lastStars = logbook_.finished().back();
    }
    if (!voyage_.isCalm) {
        sight.hearts = hearts_;
    }
    return sight;
}

Action Journey::actionOf(const Control& control) const {
    return actionFor(control);
}

void Journey::apply(std::span<const Action> actions) {
    Controls controls;
    std::ranges::transform(actions, controls.begin(), controlOf);
    step(controls);
}

void Journey::step(const Controls& controls) {
    now_.events.clear();
    if (result_.isOver()) {
        return;
    }
    now_.seconds = ++steps_ * stepSeconds;
    if (controls[0].retries) {
        retry();
    }
    if (now_.offer) {
        chooseGift(*now_.offer);
    } else {
        advance();
    }
    if (result_.isOver()) {
        return;
    }
    play(controls);
    for (const Event& event : now_.events) {
        result_.score += event.points;
        logbook_.note(event);
    }
    const bool isDayDone = voyage_.isCalm && stage_.isEnding && stage_.steps + 1 == stage_.length();
    if (hearts_ == 0 || isDayDone || (stage_.isRaised() && controls[0].finishes)) {
        result_.outcome = stage_.isRaised() ? Outcome::Won : Outcome::Lost;
    }
}

void Journey::play(const Controls& controls) {
    runDown(now_.shielded);
    runDown(now_.slowed);
    growFruit();
    moveBaby(now_, stage_);
    for (std::size_t seat = 0; seat < now_.parents.size(); ++seat) {
        Parent& parent = now_.parents[seat];
        const Point from = parent.position;
        if (swim(parent, controls.at(seat), now_.traits, Water::at(from, now_))) {
            now_.events.push_back({Event::Kind::Dashed, from});
        }
        if (!now_.offer) {
            eatAlong(parent, from);
        }
        feed(parent);
    }

    const double seconds = now_.slowed > 0 ? stepSeconds * slowness : stepSeconds;
    hazards_.move(seconds, now_);
    meetHazards();
    if (!voyage_.isCalm && !stage_.isCalm()) {
        hazards_.send(seconds, now_);
        starve(seconds);
    }
    if (voyage_.reef == ReefKind::Kelp) {
        deep_.step(seconds, now_, reef_);
    }
}

void Journey::growFruit() {
    if (treatStep_ == stage_.steps) {
        const bool mends = hearts_ < now_.traits.hearts && random_.chance(0.3);
        const bool slows = !voyage_.isCalm && random_.chance(0.5);
        const FruitKind power = slows ? FruitKind::Hourglass : FruitKind::Magnet;
        const Point place{random_.between(100, journeyWidth - 100), hidingDepth};
        reef_.release(mends ? FruitKind::Heart : power, place, {}, 36);
    }
    reef_.carry([this](const Fruit& fruit) {
        Point flow = Hazards::flowAt(fruit.position, now_.hazards);
        for (const Parent& parent : now_.parents) {
            if (parent.magnet > 0 && parent.load < now_.traits.fullLoad &&
                areWithin(parent.position, fruit.position, magnetReach)) {
                flow = flow + withLength(parent.position - fruit.position, 380);
            }
        }
        return now_.offer ? ebb : flow;
    });
    reef_.step(now_.seconds);
}

void Journey::eatAlong(Parent& parent, Point from) {
    const double reach = now_.traits.eatingReach;
    for (std::size_t index = reef_.fruits().size(); index-- > 0 && parent.dazed == 0;) {
        const Fruit fruit = reef_.fruits()[index];
        if (!fruit.ripe || (parent.load == now_.traits.fullLoad && !isTreat(fruit.kind)) ||
            squaredDistanceToPath(fruit.position, from, parent.position) >= reach * reach) {
            continue;
        }
        if (isTreat(fruit.kind)) {
            receive(parent, fruit.kind);
        } else {
            ++parent.load;
        }
        if (fruit.kind == FruitKind::Blue) {
            parent.multiplier = std::min(parent.multiplier + 1, highestMultiplier);
        }
        const int points = fruit.kind == FruitKind::Pearl ? pointsPerPearl : 0;
        now_.events.push_back({isTreat(fruit.kind) ? Event::Kind::Treated : Event::Kind::Ate,
                               fruit.position, points, parent.load, fruit.kind});
        reef_.pick(index, now_.seconds);
    }
}

void Journey::receive(Parent& parent, FruitKind treat) {
    if (treat == FruitKind::Magnet) {
        parent.magnet = treatSeconds;
    } else if (treat == FruitKind::Hourglass) {
        now_.slowed = treatSeconds;
    } else if (treat == FruitKind::Heart) {
        hearts_ = std::min(hearts_ + 1, now_.traits.hearts);
    }
}

void Journey::feed(Parent& parent) {
    Baby& baby = now_.baby;
    if (parent.load == 0 || !areWithin(parent.position, baby.position, feedingReach)) {
        return;
    }
    fruitsFed_ += parent.load;
    baby.growth = growth();
    baby.hunger = std::max(0.0, baby.hunger - nourishment * parent.load);
    now_.events.push_back(
        {Event::Kind::Fed, baby.position, worth(parent, now_.traits), parent.load});
    parent.load = 0;
    parent.multiplier = 1;
}

std::uint64_t Journey::checksum() const {
    Checksum sum;
    const auto add = [&sum](Point point) { sum.add(point.x).add(point.y); };
    for (const Parent& parent : now_.parents) {
        add(parent.position);
        sum.add(parent.load).add(parent.multiplier).add(parent.untilDash).add(parent.magnet);
    }
    for (const Hazard& hazard : now_.hazards) {
        add(hazard.position);
        sum.add(static_cast<int>(hazard.kind)).add(static_cast<int>(hazard.phase));
    }
    for (const Wave& wave : now_.waves) {
        add(wave.centre);
    }
    for (const Ink& ink : now_.inks) {
        sum.add(ink.left);
    }
    for (const Clam& clam : now_.clams) {
        sum.add(clam.open);
    }
    for (const Gift gift : now_.gifts) {
        sum.add(static_cast<int>(gift));
    }
    add(now_.baby.position);
    sum.add(now_.baby.hunger).add(hearts_).add(now_.shielded).add(now_.slowed);
    return sum.add(reef_.checksum()).add(hazards_.checksum()).add(random_.state()).value();
}

} // namespace quartet::fish
