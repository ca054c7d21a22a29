#include "games/fish/rules/hazards.h"

#include "common/core/checksum.h"
#include "common/core/portable_math.h"

namespace quartet::fish {
namespace {

using Phase = Hazard::Phase;

constexpr double jellyfishSeconds = 15;
constexpr double anglerSeconds = 13;
constexpr double anglerSpeed = 34;
constexpr double currentSpeed = 300;
constexpr double currentPush = 0.55;

constexpr double stalkingSpeed = 105;
constexpr double strikingSpeed = 430;
constexpr double strikingSeconds = 0.65;
constexpr double strikingRange = 175;
constexpr double hunterPatience = 10;
/// The hunter cannot swim among the anemones.
constexpr double hunterFloor = hidingDepth - 25;

constexpr double moonJellySeconds = 14;
constexpr double crabSeconds = 18;
constexpr double moraySeconds = 22;
/// From the edge of the world to the mouth of the moray's den.
constexpr double denInset = 50;
/// Where the other moon jellies of a swarm appear, from the first.
constexpr std::array<Point, 3> swarm{{{-54, 30}, {52, 38}, {6, -56}}};

/// A hazard that has had no room to appear for this long is called off.
constexpr double longestWait = 4;

bool isClearOfFish(Point place, const Sight& sight, double clearance) {
    return !areWithin(place, sight.baby.position, clearance) &&
           std::ranges::none_of(sight.parents, [&](const Parent& parent) {
               return areWithin(place, parent.position, clearance);
           });
}

/// There is one hunter at most, one moray on each side, and two swarms of moon jellies.
bool hasRoomFor(HazardKind kind, const Sight& sight) {
    const auto present = std::ranges::count(sight.hazards, kind, &Hazard::kind);
    const bool isCrowded = (kind == HazardKind::Hunter && present > 0) ||
                           (kind == HazardKind::Moray && present > 1) ||
                           (kind == HazardKind::MoonJelly && present > 1 + std::ssize(swarm));
    return !isCrowded && std::ssize(sight.hazards) < (sight.reef == ReefKind::Coral ? 12 : 20);
}

/// Whether it has to come from the left, or from the right, rather than by chance.
std::optional<bool> mustGoRight(HazardKind kind, const Sight& sight) {
    if (kind == HazardKind::Hunter) {
        return sight.baby.position.x > journeyWidth / 2;
    }
    const auto other = std::ranges::find(sight.hazards, kind, &Hazard::kind);
    if (kind == HazardKind::Moray && other != sight.hazards.end()) {
        return other->home.x > journeyWidth / 2;
    }
    return std::nullopt;
}

/// Turns a speed back when the place has left the range.
double rebound(double speed, double place, Range range) {
    return (place < range.low && speed < 0) || (place > range.high && speed > 0) ? -speed : speed;
}

Point bobOf(const Hazard& hazard) {
    switch (hazard.kind) {
    case HazardKind::Jellyfish:
        return {0, -30 * portable::sine(hazard.age * 2.6)};
    case HazardKind::Puffer:
        return {0, 62 * portable::sine(hazard.age * 1.5 + hazard.id)};
    default:
        return {};
    }
}

bool hasRunItsCourse(const Hazard& hazard) {
    const double travelled =
        hazard.velocity.x > 0 ? hazard.position.x : journeyWidth - hazard.position.x;
    switch (hazard.kind) {
    case HazardKind::Jellyfish:
        return hazard.age > jellyfishSeconds;
    case HazardKind::Current:
        return travelled > journeyWidth + Hazards::currentLength;
    case HazardKind::Puffer:
    case HazardKind::Squid:
        return travelled > journeyWidth;
    case HazardKind::Hunter:
        return hazard.phase == Phase::Roaming && hazard.phaseAge > hunterPatience;
    case HazardKind::Angler:
        return hazard.age > anglerSeconds;
    case HazardKind::MoonJelly:
        return hazard.age > moonJellySeconds;
    case HazardKind::Crab:
        return hazard.age > crabSeconds;
    case HazardKind::Moray:
        return hazard.phase == Phase::Roaming && hazard.age > moraySeconds;
    }
    return true;
}

} // namespace

Harm harmOf(const Hazard& hazard) {
    switch (hazard.kind) {
    case HazardKind::Jellyfish:
    case HazardKind::MoonJelly:
    case HazardKind::Crab:
        return Harm::Sting;
    case HazardKind::Puffer:
    case HazardKind::Angler:
        return Harm::Bite;
    case HazardKind::Moray:
        return hazard.phase == Phase::Striking ? Harm::Bite : Harm::None;
    case HazardKind::Current:
    case HazardKind::Hunter:
    case HazardKind::Squid:
        break;
    }
    return Harm::None;
}

void Hazards::beginTide(const Tide& tide, Sight& sight) {
    tide_ = tide;
    // A hazard that has the tide to itself comes at once; several take turns.
    const bool isAlone = std::ranges::count(tide.intervals, 0.0) + 1 == std::ssize(waits_);
    for (std::size_t kind = 0; kind < waits_.size(); ++kind) {
        waits_.at(kind) = isAlone ? 0 : tide.intervals.at(kind) * random_.between(0, 0.7);
    }
    std::erase_if(sight.hazards,
                  [](const Hazard& hazard) { return hazard.phase == Phase::Announced; });
    for (Hazard& hazard : sight.hazards) {
        if (hazard.isActive()) {
            enter(hazard, Phase::Leaving);
        }
    }
}

void Hazards::send(double seconds, Sight& sight) {
    const auto kinds = hazardsOf(tide_.reef);
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const HazardKind kind = kinds[index];
        double& wait = waits_.at(index);
        wait -= seconds;
        if (tide_.intervalOf(kind) == 0 || wait > 0 || !hasRoomFor(kind, sight)) {
            continue;
        }
        const Hazard hazard = make(kind, sight);
        // Where that is too near a fish, the next step tries another place.
        if (isClearOfFish(hazard.position, sight, 1.6 * clearance)) {
            wait = tide_.intervalOf(kind) * random_.between(0.8, 1.2);
            announce(hazard, sight);
        }
    }
}

void Hazards::announce(Hazard hazard, Sight& sight) {
    sight.events.push_back(
        {.kind = Event::Kind::Threatened, .where = hazard.position, .hazard = hazard.kind});
    const auto add = [&](Point offset) {
        hazard.id = sent_++;
        hazard.position = hazard.home + offset;
        sight.hazards.push_back(hazard);
    };
    add({});
    if (hazard.kind == HazardKind::MoonJelly) {
        std::ranges::for_each(swarm, add);
    }
}

Hazard Hazards::make(HazardKind kind, const Sight& sight) {
    // Each draw has a statement of its own, since the order of arguments is the compiler's choice.
    const bool isCoinRight = random_.chance(0.5);
    const double across = random_.between(80, journeyWidth - 80);
    const double depth = random_.between(0, 1);
    const double vigour = random_.between(0.85, 1.15) * tide_.pace;
    const bool goesRight = mustGoRight(kind, sight).value_or(isCoinRight);
    const double way = goesRight ? 1 : -1;
    const double edge = goesRight ? 0 : journeyWidth;
    const auto at = [&](Point position, Point velocity) {
        return Hazard{.kind = kind, .position = position, .velocity = velocity, .home = position};
    };
    switch (kind) {
    case HazardKind::Jellyfish:
        return at({across, 110 + 230 * depth}, Point{way * 30, 15} * vigour);
    case HazardKind::Current:
        return at({edge, 190 + 170 * depth}, {way * currentSpeed * vigour, 0});
    case HazardKind::Puffer:
        return at({edge, 170 + 240 * depth}, {way * 135 * vigour, 0});
    case HazardKind::Hunter:
        return at({edge, 110 + 130 * depth}, {way * stalkingSpeed, 0});
    case HazardKind::MoonJelly:
        return at({across, 130 + 260 * depth}, {});
    case HazardKind::Crab:
        return at({across, worldHeight - 50}, {});
    case HazardKind::Moray:
        return at({edge + way * denInset, 190 + 220 * depth}, {});
    case HazardKind::Squid:
        return at({edge, 170 + 230 * depth}, {way * 115 * vigour, 0});
    case HazardKind::Angler:
        break;
    }
    return at({across, 160 + 190 * depth}, {way, 0});
}

void Hazards::move(double seconds, Sight& sight) const {
    for (Hazard& hazard : sight.hazards) {
        hazard.age += seconds;
        hazard.phaseAge += seconds;
        if (hazard.phase == Phase::Announced) {
            if (hazard.age >= warningSeconds && isClearOfFish(hazard.position, sight, clearance)) {
                enter(hazard, Phase::Roaming);
            }
            continue;
        }
        hazard.position = hazard.position + (hazard.velocity + bobOf(hazard)) * seconds;
        if (hazard.isActive()) {
            roam(hazard, seconds, sight);
        }
    }
    std::erase_if(sight.hazards, [](const Hazard& hazard) {
        return !hazard.isActive() &&
               hazard.phaseAge > (hazard.phase == Phase::Leaving ? leavingSeconds : longestWait);
    });
}

void Hazards::roam(Hazard& hazard, double seconds, Sight& sight) const {
    if (hazard.kind == HazardKind::Jellyfish) {
        hazard.velocity = {rebound(hazard.velocity.x, hazard.position.x, {40, journeyWidth - 40}),
                           rebound(hazard.velocity.y, hazard.position.y, {90, 370})};
    } else if (hazard.kind == HazardKind::Angler) {
        const Parent& prey = sight.parents[nearestParent(sight, hazard.position)];
        const Point wish = withLength(prey.position - hazard.position, anglerSpeed * tide_.pace);
        hazard.velocity = between(hazard.velocity, wish, seconds);
    } else if (hazard.kind == HazardKind::Hunter) {
        hunt(hazard, seconds, sight);
    }
    if (hasRunItsCourse(hazard)) {
        enter(hazard, Phase::Leaving);
    }
}

/// It stalks the baby, stops to take aim, and strikes once in a straight line.
void Hazards::hunt(Hazard& hunter, double seconds, Sight& sight) const {
    const Point gap = sight.baby.position - hunter.position;
    hunter.position.y = std::min(hunter.position.y, hunterFloor);
    if (hunter.phase == Phase::Striking) {
        if (hunter.phaseAge > strikingSeconds) {
            enter(hunter, Phase::Leaving);
        }
    } else if (isHidden(sight.baby)) {
        // It has lost the scent, and soon its patience.
        hunter.phase = Phase::Roaming;
        hunter.phaseAge += 2 * seconds;
        const Point cruise{hunter.velocity.x < 0 ? -stalkingSpeed : stalkingSpeed, -20};
        hunter.velocity = between(hunter.velocity, cruise * 0.6, 3 * seconds);
    } else if (hunter.phase == Phase::Aiming) {
        const bool isReady = hunter.phaseAge > aimingSeconds;
        hunter.velocity = withLength(gap, isReady ? strikingSpeed * tide_.pace : 12);
        if (isReady) {
            enter(hunter, Phase::Striking);
        }
    } else if (length(gap) < strikingRange && hunter.phaseAge > 1) {
        enter(hunter, Phase::Aiming);
        sight.events.push_back(
            {.kind = Event::Kind::Threatened, .where = hunter.position, .hazard = hunter.kind});
    } else {
        hunter.velocity =
            between(hunter.velocity, withLength(gap, stalkingSpeed * tide_.pace), 3 * seconds);
    }
}

Point Hazards::flowAt(Point place, const std::vector<Hazard>& hazards) {
    Point flow;
    for (const Hazard& hazard : hazards) {
        if (hazard.kind == HazardKind::Current && hazard.isActive() && touches(hazard, place)) {
            flow = flow + hazard.velocity * currentPush;
        }
    }
    return flow;
}

bool Hazards::touches(const Hazard& hazard, Point place, double margin) {
    const Point gap = place - hazard.position;
    switch (hazard.kind) {
    case HazardKind::Jellyfish: {
        const double reach = 36 + margin;
        return squaredDistanceToPath(gap, {}, {0, 30}) < reach * reach;
    }
    case HazardKind::Current: {
        const double behind = hazard.velocity.x > 0 ? -gap.x : gap.x;
        return behind > -margin && behind < currentLength + margin &&
               std::abs(gap.y) < currentHalfHeight + margin;
    }
    case HazardKind::Puffer:
        return areWithin(gap, {}, 42 + margin);
    case HazardKind::Hunter:
        return areWithin(gap, {}, 32 + margin);
    case HazardKind::Angler:
    case HazardKind::MoonJelly:
    case HazardKind::Crab:
    case HazardKind::Squid:
        return areWithin(gap, {}, 36 + margin);
    case HazardKind::Moray: {
        const double reach = 36 + margin;
        return squaredDistanceToPath(place, hazard.home, hazard.position) < reach * reach;
    }
    }
    return false;
}

void Hazards::enter(Hazard& hazard, Phase phase) {
    hazard.phase = phase;
    hazard.phaseAge = 0;
}

std::uint64_t Hazards::checksum() const {
    Checksum sum;
    for (const double wait : waits_) {
        sum.add(wait);
    }
    return sum.add(sent_).add(random_.state()).value();
}

} // namespace quartet::fish
