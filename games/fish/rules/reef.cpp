#include "games/fish/rules/reef.h"

#include "common/core/checksum.h"
#include "common/core/portable_math.h"

namespace quartet::fish {
namespace {

constexpr double rootScatter = 6;
constexpr double wavePhasePerUnit = -0.009;
constexpr double phaseScatter = 0.45;
/// How far the opening fruit may already have risen.
constexpr double openingRise = 70;
/// Between two buds on one stalk.
constexpr double budRoom = 36;

double pickFrom(Range range, Random& random) {
    return random.between(range.low, range.high);
}

} // namespace

Anemone Anemone::growAt(double x, const ReefTuning& tuning, Random& random) {
    return {.rootX = x + random.between(-rootScatter, rootScatter),
            .height = pickFrom(tuning.anemoneHeight, random),
            .sway = pickFrom(tuning.anemoneSway, random),
            .phase = x * wavePhasePerUnit + random.between(-phaseScatter, phaseScatter)};
}

Point Anemone::at(double share, double seconds) const {
    return {rootX + sway * share * share * portable::sine(seconds + phase),
            worldHeight - height * share};
}

Reef::Reef(const ReefTuning& tuning, std::uint64_t seed) : tuning_(tuning), random_(seed) {
    for (int index = 0; index < tuning.anemones; ++index) {
        anemones_.push_back(
            Anemone::growAt((index + 0.5) * tuning.width / tuning.anemones, tuning, random_));
    }
    for (int index = 0; index < tuning.fruits; ++index) {
        fruits_.push_back(bud(0));
    }
    for (Fruit& fruit : fruits_) {
        fruit.diameter = tuning.ripeDiameter;
        if (!fruit.closed) {
            fruit.ripe = true;
            fruit.position.y -= random_.between(0, openingRise);
        }
    }
}

void Reef::step(double seconds) {
    for (std::size_t index = 0; index < fruits_.size();) {
        Fruit& fruit = fruits_[index];
        const double rise = fruit.riseSpeed * stepSeconds;
        if (fruit.ripe) {
            fruit.position.y -= rise;
        } else {
            fruit.position = anemones_[fruit.anemone].at(fruit.perch, seconds);
            fruit.diameter =
                std::min(tuning_.ripeDiameter, fruit.diameter + rise * tuning_.growthPerRise);
            fruit.ripe = !fruit.closed && fruit.diameter >= tuning_.ripeDiameter;
        }
        const bool hasLeft = fruit.position.y < -fruit.diameter / 2 ||
                             fruit.position.x < -fruit.diameter ||
                             fruit.position.x > tuning_.width + fruit.diameter;
        if (!hasLeft || pick(index, seconds)) {
            ++index;
        }
    }
}

bool Reef::pick(std::size_t fruit, double seconds) {
    if (fruits_.at(fruit).loose || crop() > tuning_.fruits) {
        fruits_.erase(fruits_.begin() + static_cast<std::ptrdiff_t>(fruit));
        return false;
    }
    fruits_[fruit] = bud(seconds);
    return true;
}

int Reef::crop() const {
    return static_cast<int>(std::ranges::count(fruits_, false, &Fruit::loose));
}

void Reef::setCrop(int fruits, double seconds) {
    tuning_.fruits = fruits;
    while (crop() < fruits) {
        fruits_.push_back(bud(seconds));
    }
}

void Reef::open(std::size_t fruit, FruitKind kind) {
    Fruit& bud = fruits_.at(fruit);
    bud.kind = kind;
    bud.closed = false;
    bud.ripe = true;
}

void Reef::release(FruitKind kind, Point position, Point drift, double riseSpeed) {
    fruits_.push_back({.kind = kind,
                       .position = position,
                       .riseSpeed = riseSpeed,
                       .diameter = tuning_.ripeDiameter,
                       .ripe = true,
                       .loose = true,
                       .drift = drift});
}

/// Anemones at the very edge bear nothing, or their fruit could ripen out of reach.
bool Reef::canBear(std::size_t anemone, double perch) const {
    const Anemone& stalk = anemones_[anemone];
    const double reach = stalk.sway + tuning_.ripeDiameter / 2;
    return stalk.rootX >= reach && stalk.rootX <= tuning_.width - reach &&
           std::ranges::none_of(fruits_, [&](const Fruit& fruit) {
               return !fruit.ripe && fruit.anemone == anemone &&
                      std::abs(fruit.perch - perch) * stalk.height < budRoom;
           });
}

Fruit Reef::bud(double seconds) {
    std::size_t anemone = 0;
    double perch = 1;
    do {
        anemone = static_cast<std::size_t>(random_.below(tuning_.anemones));
        perch = tuning_.perch ? pickFrom(*tuning_.perch, random_) : 1;
    } while (!canBear(anemone, perch));
    // The fruit that this one replaces may be among them.
    const auto unaided = std::ranges::count_if(
        fruits_, [](const Fruit& fruit) { return !fruit.closed && !fruit.loose; });
    return {.kind = random_.chance(tuning_.blueChance) ? FruitKind::Blue : FruitKind::Orange,
            .position = anemones_[anemone].at(perch, seconds),
            .riseSpeed = pickFrom(tuning_.riseSpeed, random_),
            .anemone = anemone,
            .perch = perch,
            .closed = tuning_.selfRipening && unaided > *tuning_.selfRipening};
}

std::uint64_t Reef::checksum() const {
    Checksum sum;
    for (const Fruit& fruit : fruits_) {
        sum.add(static_cast<int>(fruit.kind)).add(fruit.diameter);
        sum.add(fruit.position.x).add(fruit.position.y);
    }
    return sum.add(random_.state()).value();
}

} // namespace quartet::fish
