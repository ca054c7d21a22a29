#include "games/duel/ai/evaluation.h"

#include "games/duel/ai/territory.h"

#include <algorithm>
#include <cmath>

namespace quartet::duel {
namespace {

constexpr int floodSteps = 12;
/// A snake with less mobility than this is cramped.
constexpr int crampedBelow = 10;

/// Points for one unit of something, when the snakes are new and when they are fully grown.
struct Weight {
    float early = 0;
    float late = 0;
};

/// Fitted by logistic regression to positions from self-play; matches then raised middleCell.
/// They correct one another, so one weight alone says little: a cell counts against its owner
/// and its links count for it, which makes open ground worth more than a corridor.
namespace weights {
constexpr Weight cell{-31.6F, -45.2F};
constexpr Weight taperedCells{457.7F, 197.7F};
constexpr Weight link{-4.4F, 24.4F};
constexpr Weight middleCell{13.5F, 10.9F};
constexpr Weight taperedMobility{76.1F, -24.0F};
constexpr Weight mobilityPercent{-4.0F, 3.3F};
} // namespace weights

/// What one snake can count on if both go for territory.
struct TerritoryFeatures {
    /// The cells that it reaches first.
    Bitboard territory;
    /// How many of them are open already, and are no dead end.
    int mobility = 0;
};

BySide<TerritoryFeatures> featuresOfBoth(const Position& position) {
    const BySide<Bitboard> territories = territoriesOf(position, floodSteps);
    const auto featuresOf = [&](Side side) {
        const Bitboard open =
            (territories[side] & position.open()) | bitboardOf(position.head(side));
        return TerritoryFeatures{territories[side], (open & sharedNeighbours(open)).count()};
    };
    return {featuresOf(Side::Blue), featuresOf(Side::Red)};
}

/// The pairs of neighbours. Each has exactly one light cell.
int linksWithin(const Bitboard& cells) {
    const auto [a, b, c, d] = stepsFrom(cells.light(), Colour::Light);
    const HalfBoard dark = cells.dark();
    return (a & dark).count() + (b & dark).count() + (c & dark).count() + (d & dark).count();
}

/// For amounts whose first few units matter most. Square roots round alike on every machine.
float tapered(int amount) {
    return std::sqrt(static_cast<float>(amount));
}

/// Adds up weighted amounts, to be blended by how far the snakes have grown.
class TaperedSum {
public:
    template <typename Amount>
    void add(Weight weight, Amount amount) {
        sum_.early += weight.early * static_cast<float>(amount);
        sum_.late += weight.late * static_cast<float>(amount);
    }

    float total(float growth) const { return sum_.early + growth * (sum_.late - sum_.early); }

private:
    Weight sum_;
};

TaperedSum meritOf(const Position& position, const TerritoryFeatures& own,
                   const TerritoryFeatures& rival) {
    const int cells = own.territory.count();
    TaperedSum sum;
    sum.add(weights::cell, cells);
    sum.add(weights::taperedCells, tapered(cells));
    sum.add(weights::link, linksWithin(own.territory));
    sum.add(weights::middleCell, (own.territory & position.middle()).count());
    sum.add(weights::taperedMobility, tapered(own.mobility));
    sum.add(weights::mobilityPercent, 100 * own.mobility / (own.mobility + rival.mobility + 1));
    return sum;
}

/// From 0 at the start to 1 when the bodies cover more than half of the ground.
float growthOf(const Position& position) {
    const auto lingering = static_cast<float>(2 * position.headsVacatedIn());
    return std::min(lingering / static_cast<float>(position.groundCells()), 1.0F);
}

} // namespace

Estimate evaluate(const Position& position, Side side) {
    const auto [blue, red] = featuresOfBoth(position);
    const float growth = growthOf(position);
    const auto bluesLead = static_cast<Score>(meritOf(position, blue, red).total(growth) -
                                              meritOf(position, red, blue).total(growth));
    return {side == Side::Blue ? bluesLead : -bluesLead,
            std::min(blue.mobility, red.mobility) < crampedBelow};
}

} // namespace quartet::duel
