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

/// A hazard that has had no room to appear for this long is called off.
constexpr double longestWait = 4;

bool isClearOfFish(Point place, const Sight& sight, double clearance) {
    return !areWithin(place, sight.baby.position, clearance) &&
           std::ranges::none_of(sight.parents, [&](const Parent& parent) {
               return areWithin(place, parent.position, clearance);
           });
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
        return travelled > journeyWidth;
    case HazardKind::Hunter:
        return hazard.phase == Phase::Roaming && hazard.phaseAge > hunterPatience;
    case HazardKind::Angler:
        return hazard.age > anglerSeconds;
    }
    return true;
}

} // namespace

void Hazards::beginTide(const Tide& tide, Sight& sight) {
    tide_ = tide;
    // A hazard that has the tide to itself comes at once; several take turns.
    const bool isAlone = std::ranges::count(tide.intervals, 0.0) + 1 == std::ssize(allHazards);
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
    for (const HazardKind kind : allHazards) {
        double& wait = waits_.at(static_cast<std::size_t>(kind));
        wait -= seconds;
        const bool hasRival = kind == HazardKind::Hunter &&
                              std::ranges::count(sight.hazards, kind, &Hazard::kind) > 0;
        if (tide_.intervalOf(kind) == 0 || wait > 0 || hasRival || sight.hazards.size() >= most) {
            continue;
        }
        const Hazard hazard = make(kind, sight);
        // Where that is too near a fish, the next step tries another place.
        if (isClearOfFish(hazard.position, sight, 1.6 * clearance)) {
            wait = tide_.intervalOf(kind) * random_.between(0.8, 1.2);
            ++sent_;
            sight.hazards.push_back(hazard);
            sight.events.push_back(
                {.kind = Event::Kind::Threatened, .where = hazard.position, .hazard = kind});
        }
    }
}

Hazard Hazards::make(HazardKind kind, const Sight& sight) {
    // Each draw has a statement of its own, since the order of arguments is the compiler's choice.
    const bool isCoinRight = random_.chance(0.5);
    const double across = random_.between(80, journeyWidth - 80);
    const double depth = random_.between(0, 1);
    const double vigour = random_.between(0.85, 1.15) * tide_.pace;
    const bool goesRight =
        kind == HazardKind::Hunter ? sight.baby.position.x > journeyWidth / 2 : isCoinRight;
    const double way = goesRight ? 1 : -1;
    const double edge = goesRight ? 0 : journeyWidth;
    const auto at = [&](Point position, Point velocity) {
        return Hazard{.kind = kind, .position = position, .velocity = velocity, .id = sent_};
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
        return areWithin(gap, {}, 36 + margin);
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
