#include "games/fish/rules/journey.h"

#include "common/core/checksum.h"
#include "common/core/portable_math.h"
#include "games/fish/rules/actions.h"

namespace quartet::fish {
namespace {

constexpr ReefTuning journeyReef{.width = journeyWidth,
                                 .anemones = 56,
                                 .anemoneHeight = {150, 225},
                                 .anemoneSway = {16, 40},
                                 .fruits = 16,
                                 .ripeDiameter = 17,
                                 .riseSpeed = {30, 75},
                                 .growthPerRise = 0.17,
                                 .blueChance = 0.13};

/// The family wakes among the anemones, below any fruit.
constexpr Point motherStart{520, 490};
constexpr Point fatherStart{350, 490};
constexpr Point babyStart{440, 500};
/// No fish swims closer to the edge of the world than this.
constexpr double margin = 22;

constexpr double eatingReach = 31;
constexpr double feedingReach = 42;
/// The baby keeps this far from a parent who has nothing for it.
constexpr double trailingGap = 62;
constexpr Range babySpeed{72, 96};
constexpr double frightenedSpeed = 135;
/// A parent slows down for a pointer that is less than this many seconds away.
constexpr double arrivalSeconds = 0.2;
constexpr double agility = portable::approach(stepSeconds, 0.09);

/// A dash need not hit the hunter exactly, since keys give it only eight directions.
constexpr double scaringMargin = 58;
constexpr double dazeSeconds = 0.7;
constexpr double shieldSeconds = 2.5;
constexpr double slowness = 0.45;
/// Two parents gather faster, so their baby is hungrier.
constexpr double patienceWithTwo = 0.7;
/// They are also twice as easy to hit, so hazards come less often.
constexpr double rarityWithTwo = 1.3;

Point inOpenWater(Point place) {
    return {std::clamp(place.x, margin, journeyWidth - margin),
            std::clamp(place.y, margin, worldHeight - 2 * margin)};
}

void runDown(double& seconds) {
    seconds = std::max(0.0, seconds - stepSeconds);
}

Point onCircle(double radians) {
    return {portable::sine(radians + std::numbers::pi / 2), portable::sine(radians)};
}

} // namespace

Journey::Journey(Voyage voyage, Difficulty difficulty, std::uint64_t seed)
    : voyage_(voyage), difficulty_(difficulty), random_(seed), reef_(journeyReef, random_.next()),
      hazards_(random_.next()) {
    now_.parents.push_back({motherStart});
    if (voyage == Voyage::Together) {
        now_.parents.push_back({fatherStart});
    }
    now_.baby.position = babyStart;
    now_.hasHunger = voyage != Voyage::Calm;
    beginStage();
}

Sight Journey::sight() const {
    Sight sight = now_;
    sight.fruits = reef_.fruits();
    sight.stage = stage();
    sight.outcome = result_.outcome;
    if (voyage_ != Voyage::Calm) {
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
    ++result_.effort;
    now_.seconds = result_.effort * stepSeconds;
    if (stage().steps == 0) {
        beginStage();
    }
    runDown(now_.shielded);
    runDown(now_.slowed);
    growFruit();
    moveBaby();
    for (std::size_t seat = 0; seat < now_.parents.size(); ++seat) {
        Parent& parent = now_.parents[seat];
        const Point from = parent.position;
        if (swim(parent, controls.at(seat), Hazards::flowAt(from, now_.hazards))) {
            now_.events.push_back({Event::Kind::Dashed, from});
        }
        eatAlong(parent, from);
        feed(parent);
    }

    const double seconds = now_.slowed > 0 ? stepSeconds * slowness : stepSeconds;
    hazards_.move(seconds, now_);
    meetHazards();
    if (voyage_ != Voyage::Calm && !stage().isCalm()) {
        hazards_.send(seconds, now_);
        starve(seconds);
    }
    const bool isDayDone = voyage_ == Voyage::Calm && Stage::after(result_.effort + 1).steps == 0;
    if (hearts_ == 0 || (stage().isRaised() && (controls[0].finishes || isDayDone))) {
        result_.outcome = stage().isRaised() ? Outcome::Won : Outcome::Lost;
    }
}

void Journey::beginStage() {
    const Stage now = stage();
    tide_ = Tide::numbered(voyage_ == Voyage::Calm ? 0 : now.tide, difficulty_);
    if (voyage_ == Voyage::Together) {
        tide_.secondsToStarve *= patienceWithTwo;
        tide_.crop += 2;
        for (double& interval : tide_.intervals) {
            interval *= rarityWithTwo;
        }
    }
    hazards_.beginTide(tide_, now_);
    reef_.setCrop(tide_.crop, now_.seconds);
    giftStep_.reset();
    if (now.tide > 0 && !now.isEnding) {
        giftStep_ = (12 + random_.below(24)) * stepsPerSecond;
    }

    Baby& baby = now_.baby;
    const int age = now.isRaised() && !now.isEnding ? now.tide - tidesToRaise : now.tide;
    baby.growth = std::min(age, now.isEnding ? tidesToRaise : tidesToRaise - 1) /
                  static_cast<double>(tidesToRaise);
    if (now.isEnding) {
        const int points = voyage_ == Voyage::Calm ? 0 : hearts_ * pointsPerHeart;
        result_.score += points;
        baby.hunger = 0;
        now_.events.push_back({Event::Kind::Raised, baby.position, points});
    } else if (now.tide == tidesToRaise) {
        baby = {inOpenWater(now_.parents.front().position + Point{-trailingGap, 20})};
        hearts_ = mostHearts;
        now_.events.push_back({Event::Kind::Hatched, baby.position});
    } else if (now.tide > 0) {
        if (difficulty_ == Difficulty::Easy) {
            hearts_ = std::min(hearts_ + 1, mostHearts);
        }
        now_.events.push_back({Event::Kind::Grew, baby.position});
    }
}

void Journey::growFruit() {
    if (giftStep_ == stage().steps) {
        const bool mends = hearts_ < mostHearts && random_.chance(0.3);
        const bool slows = voyage_ != Voyage::Calm && random_.chance(0.5);
        const FruitKind power = slows ? FruitKind::Hourglass : FruitKind::Magnet;
        const Point place{random_.between(100, journeyWidth - 100), hidingDepth};
        reef_.release(mends ? FruitKind::Heart : power, place, {}, 36);
    }
    reef_.carry([this](const Fruit& fruit) {
        Point flow = Hazards::flowAt(fruit.position, now_.hazards);
        for (const Parent& parent : now_.parents) {
            if (parent.magnet > 0 && parent.load < fullLoad &&
                areWithin(parent.position, fruit.position, magnetReach)) {
                flow = flow + withLength(parent.position - fruit.position, 380);
            }
        }
        return flow;
    });
    reef_.step(now_.seconds);
}

bool Journey::swim(Parent& parent, const Control& control, Point flow) {
    for (double* timer :
         {&parent.dashing, &parent.untilDash, &parent.dazed, &parent.numb, &parent.magnet}) {
        runDown(*timer);
    }
    const double speed = parent.dazed > 0 ? 0 : topSpeed(parent.load);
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
        parent.untilDash = dashRestSeconds;
    }
    parent.velocity =
        parent.dashing > 0 ? parent.heading * dashSpeed : between(parent.velocity, wish, agility);
    parent.position = inOpenWater(parent.position + (parent.velocity + flow) * stepSeconds);
    return dashes;
}

void Journey::moveBaby() {
    Baby& baby = now_.baby;
    const Parent& leader = now_.parents[nearestParent(now_, baby.position)];
    const Point gap = leader.position - baby.position;
    const bool isHunted = std::ranges::any_of(now_.hazards, [](const Hazard& hazard) {
        return hazard.kind == HazardKind::Hunter && hazard.isActive();
    });
    const double speed =
        isHunted ? frightenedSpeed : babySpeed.low + (babySpeed.high - babySpeed.low) * baby.growth;
    const double spare = length(gap) - (leader.load > 0 ? 0 : trailingGap);
    Point wish = withLength(gap, std::clamp(3 * spare, -speed, speed));
    if (isHunted && leader.position.y > hidingDepth && !isHidden(baby)) {
        wish = withLength(wish + Point{0, speed}, speed); // It dives for cover with its parent.
    }
    const Stage now = stage();
    const bool isLeaving = now.isEnding && now.seconds() > farewellSeconds;
    if (isLeaving) {
        wish = {190, (170 - baby.position.y) / 2};
    } else if (now.isEnding) {
        // A dance around its parent, to say goodbye.
        const Point around = onCircle(now.seconds() * 1.9);
        wish = atMost((gap + Point{around.x * 135, around.y * 85}) * 4, 300);
    }
    baby.velocity = between(baby.velocity, wish, agility / 2);
    const Point place =
        baby.position +
        (baby.velocity + Hazards::flowAt(baby.position, now_.hazards)) * stepSeconds;
    baby.position = isLeaving ? place : inOpenWater(place);
}

void Journey::eatAlong(Parent& parent, Point from) {
    for (std::size_t index = reef_.fruits().size(); index-- > 0 && parent.dazed == 0;) {
        const Fruit fruit = reef_.fruits()[index];
        if (!fruit.ripe || (parent.load == fullLoad && !isGift(fruit.kind)) ||
            squaredDistanceToPath(fruit.position, from, parent.position) >=
                eatingReach * eatingReach) {
            continue;
        }
        if (isGift(fruit.kind)) {
            receive(parent, fruit.kind);
        } else {
            ++parent.load;
        }
        if (fruit.kind == FruitKind::Blue) {
            parent.multiplier = std::min(parent.multiplier + 1, highestMultiplier);
        }
        now_.events.push_back({isGift(fruit.kind) ? Event::Kind::Gifted : Event::Kind::Ate,
                               fruit.position, 0, parent.load, fruit.kind});
        reef_.pick(index, now_.seconds);
    }
}

void Journey::receive(Parent& parent, FruitKind gift) {
    if (gift == FruitKind::Magnet) {
        parent.magnet = giftSeconds;
    } else if (gift == FruitKind::Hourglass) {
        now_.slowed = giftSeconds;
    } else {
        hearts_ = std::min(hearts_ + 1, mostHearts);
    }
}

void Journey::feed(Parent& parent) {
    Baby& baby = now_.baby;
    if (parent.load == 0 || !areWithin(parent.position, baby.position, feedingReach)) {
        return;
    }
    result_.score += worth(parent);
    baby.hunger = std::max(0.0, baby.hunger - nourishment * parent.load);
    now_.events.push_back({Event::Kind::Fed, baby.position, worth(parent), parent.load});
    parent.load = 0;
    parent.multiplier = 1;
}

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
            result_.score += pointsForRepelling;
            now_.events.push_back({Event::Kind::Repelled, hazard.position, pointsForRepelling});
            hazard.velocity = parent.heading * 330;
            Hazards::enter(hazard, Hazard::Phase::Leaving);
        }
        return;
    }
    if (hazard.kind == HazardKind::Current || parent.dashing > 0 || now_.shielded > 0 ||
        !Hazards::touches(hazard, parent.position)) {
        return;
    }
    if (hazard.kind != HazardKind::Jellyfish) {
        hurt(parent.position, hazard.kind);
    } else if (parent.numb == 0) {
        now_.events.push_back({Event::Kind::Stung, parent.position, 0, parent.load});
    } else {
        return;
    }
    spill(parent);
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
    parent.dazed = dazeSeconds;
    parent.numb = shieldSeconds;
}

void Journey::starve(double seconds) {
    Baby& baby = now_.baby;

    baby.hunger += seconds / tide_.secondsToStarve;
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
    add(now_.baby.position);
    sum.add(now_.baby.hunger).add(hearts_).add(now_.shielded).add(now_.slowed);
    return sum.add(reef_.checksum()).add(hazards_.checksum()).add(random_.state()).value();
}

} // namespace quartet::fish
