#pragma once

#include "games/fish/rules/sea.h"

namespace quartet::fish {

/// What the Kelp Deep adds to a journey: waves, and all that they act on. Its state is on show, in
/// the Sight.
class Deep {
public:
    /// The reach of each kind of wave, without gifts.
    static constexpr double biteReach = 78;
    static constexpr double dashReach = 78;
    static constexpr double mealReach(int load) { return 110 + 18.0 * load; }
    /// A chain ends when no bud has opened for this long.
    static constexpr double chainSeconds = 1.2;
    /// Each bud of a chain whose number is a multiple of this opens as a star.
    static constexpr int budsPerStar = 8;

    explicit Deep(std::uint64_t seed) : random_(seed) {}

    void beginTide(const Tide& tide, Sight& sight);
    /// Follows the family's move. For the creatures `seconds` pass, which an hourglass shortens.
    void step(double seconds, Sight& sight, Reef& reef);

private:
    void openBuds(const Wave& wave, Sight& sight, Reef& reef);

    Random random_;
    Tide tide_;
    double chainLeft_ = 0;
};

} // namespace quartet::fish
